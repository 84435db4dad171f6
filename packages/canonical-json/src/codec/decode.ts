import { fromBase64 } from '#platform';
import { JsonError } from '../errors/json-error.js';
import { setMember, type Json, type JsonObject } from '../json.js';
import { Trail } from '../trail.js';
import { BINARY_CLASSES } from './binary.js';
import { BUILT_INS } from './built-ins.js';
import type { Codec, Loss } from './codec.js';
import { expectArray, expectPairs, expectString, TAG } from './tags.js';

/** How `decode` restores classes. */
export interface DecodeOptions {
  readonly codecs?: readonly Codec[] | undefined;
  /**
   * Hears of each instance that comes back as plain data because its class has no codec. Without
   * it, an instance that a codec wrote needs that codec, and one kept as plain data needs none.
   */
  readonly onLoss?: ((loss: Loss) => void) | undefined;
}

/** A fresh copy of the value that `encode` was given. Throws a `JsonError` on a malformed tag. */
export function decode(json: Json, options: DecodeOptions = {}): unknown {
  return decodeValue(json, new Trail(), options);
}

const SPECIAL_NUMBERS = ['-0', 'NaN', 'Infinity', '-Infinity'];

function decodeValue(json: Json | undefined, trail: Trail, options: DecodeOptions): unknown {
  if (typeof json !== 'object' || json === null) return json;
  trail.enter(json);
  let value: unknown;
  if (Array.isArray(json)) {
    value = json.map((item, index) => {
      trail.at(index);
      return decodeValue(item, trail, options);
    });
  } else {
    value = TAG in json ? decodeTag(json, trail, options) : decodeRecord(json, trail, options);
  }
  trail.leave();
  return value;
}

function decodeRecord(json: JsonObject, trail: Trail, options: DecodeOptions): unknown {
  const record: Record<string, unknown> = {};
  for (const key of Object.keys(json)) {
    trail.at(key);
    setMember(record, key, decodeValue(json[key], trail, options));
  }
  return record;
}

function decodeTag(json: JsonObject, trail: Trail, options: DecodeOptions): unknown {
  const data = decodeValue(json.v, trail, options);
  try {
    const tag = expectString(json[TAG]);
    if (tag !== 'Codec' && tag !== 'Unregistered') return restore(tag, data);

    const className = expectString(json.class);
    const codec = options.codecs?.find(({ name }) => name === className);
    if (codec) return codec.decode(data);
    if (tag === 'Codec' && !options.onLoss) {
      throw trail.fault(
        'unknown-codec',
        `was kept by the codec ${className}; pass it in \`codecs\``,
      );
    }
    options.onLoss?.({ path: trail.path(), className });
    return data;
  } catch (error) {
    if (error instanceof JsonError) throw error;
    throw trail.fault('invalid-encoding', 'has a tag that cannot be decoded', error);
  }
}

function restore(tag: string, data: unknown): unknown {
  switch (tag) {
    case 'undefined':
      return undefined;
    case 'Number':
      if (!SPECIAL_NUMBERS.includes(expectString(data))) throw new TypeError('Unknown number.');
      return Number(data);
    case 'BigInt':
      return BigInt(expectString(data));
    case 'String':
      return expectArray(data)
        .map((part) => (typeof part === 'number' ? String.fromCharCode(part) : expectString(part)))
        .join('');
    case 'Object':
      return Object.fromEntries(expectPairs(data).map(([key, item]) => [expectString(key), item]));
  }
  const fromBytes = BINARY_CLASSES.get(tag);
  if (fromBytes) return fromBytes(fromBase64(expectString(data)));
  const rule = BUILT_INS.get(tag);
  if (rule) return rule.make(data);
  throw new TypeError(`Unknown tag ${tag}.`);
}
