import { canonicalByteLength } from '@counterfoil/canonical-json';

/** The sizes measured so far. The values that it knows must not change while it is in use. */
export type Sizes = Map<object | string, number>;

const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;
const WORTH_REMEMBERING = 64;

/**
 * The UTF-8 size of a value's compact JSON. A part that is shared counts each time but is measured
 * once, so a value that has doubled sixty times costs sixty steps to refuse.
 */
export function jsonBytes(value: unknown, sizes: Sizes = new Map()): number {
  if (typeof value === 'string') {
    if (value.length < WORTH_REMEMBERING) return stringBytes(value);
  } else if (typeof value !== 'object' || value === null) {
    return String(value).length;
  }
  let bytes = sizes.get(value);
  if (bytes === undefined) {
    bytes = typeof value === 'string' ? stringBytes(value) : containerBytes(value, sizes);
    sizes.set(value, bytes);
  }
  return bytes;
}

function stringBytes(text: string): number {
  return NEEDS_NO_ESCAPE.test(text) ? text.length + 2 : canonicalByteLength(text);
}

function containerBytes(container: object, sizes: Sizes): number {
  // The opening bracket; then each entry is followed by a comma or by the closing one.
  let bytes = 1;
  if (Array.isArray(container)) {
    for (const item of container) bytes += jsonBytes(item, sizes) + 1;
  } else {
    const record = container as Record<string, unknown>;
    for (const key of Object.keys(record)) {
      bytes += jsonBytes(key, sizes) + jsonBytes(record[key], sizes) + 2;
    }
  }
  return Math.max(bytes, 2);
}
