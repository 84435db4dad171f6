import { encoder, type ByteWriter } from './byte-writer.js';

/** An object's keys in the order of their UTF-16 code units (RFC 8785, 3.2.3). */
export interface Members {
  readonly sorted: readonly string[];
  /** One for each key, once the shape has proved common. */
  readonly labels?: readonly Label[] | undefined;
}

/** The UTF-8 of `"key":`, padded to whole words, since a word is copied as fast as a byte. */
interface Label {
  readonly words: readonly number[];
  readonly length: number;
}

interface Shape extends Members {
  readonly keys: readonly string[];
  labels: readonly Label[] | undefined;
  uses: number;
}

const MAX_SHAPES = 1024;
const MAX_SHAPES_PER_FIRST_KEY = 32;
const MAX_KEYS_PER_SHAPE = 64;
const MAX_KEY_LENGTH = 64;
const FEW_KEYS = 12;
/** A common shape is soon kept even so, and data with no common shapes pays little. */
const MISSES_PER_KEPT_SHAPE = 7;
/** Making a label costs about as much as this many uses of it save. */
const USES_BEFORE_LABELS = 32;

const shapesByFirstKey = new Map<string, Shape[]>();
let misses = 0;

/** Real data repeats a few shapes, and recognising one costs less than sorting and quoting it. */
export function membersOf(object: object): Members {
  const keys = Object.keys(object);
  const first = keys[0];
  if (first === undefined || keys.length > MAX_KEYS_PER_SHAPE) return { sorted: keys.sort() };

  const shapes = shapesByFirstKey.get(first) ?? [];
  for (const shape of shapes) {
    if (!areSame(shape.keys, keys)) continue;
    if (!shape.labels && ++shape.uses >= USES_BEFORE_LABELS) {
      shape.labels = shape.sorted.map(labelOf);
    }
    return shape;
  }

  const shape: Shape = {
    sorted: keys.length > FEW_KEYS ? keys.toSorted() : sortFew(keys),
    labels: undefined,
    keys,
    uses: 0,
  };
  if (++misses % MISSES_PER_KEPT_SHAPE === 0 && keys.every(canHaveLabel)) {
    shapesByFirstKey.set(first, [shape, ...shapes.slice(0, MAX_SHAPES_PER_FIRST_KEY - 1)]);
  }
  if (misses === MAX_SHAPES * MISSES_PER_KEPT_SHAPE) {
    shapesByFirstKey.clear();
    misses = 0;
  }
  return shape;
}

export function writeLabel(out: ByteWriter, { words, length }: Label): void {
  out.reserve(words.length * 4);
  const { view, length: start } = out;
  for (let index = 0; index < words.length; index++)
    view.setInt32(start + index * 4, words[index] ?? 0);
  out.length = start + length;
}

/** An insertion sort. The built-in one takes longer to start than this does to finish. */
function sortFew(keys: readonly string[]): string[] {
  const sorted = keys.slice();
  keys.forEach((key, index) => {
    let at = index;
    for (; at > 0 && (sorted[at - 1] ?? '') > key; at--) sorted[at] = sorted[at - 1] ?? '';
    sorted[at] = key;
  });
  return sorted;
}

function canHaveLabel(key: string): boolean {
  return key.length <= MAX_KEY_LENGTH && key.isWellFormed();
}

function labelOf(key: string): Label {
  const padded = encoder.encode(`${JSON.stringify(key)}:   `);
  const view = new DataView(padded.buffer, padded.byteOffset);
  const words = Array.from({ length: padded.length >> 2 }, (_, index) => view.getInt32(index * 4));
  return { words, length: padded.length - 3 };
}

function areSame(left: readonly string[], right: readonly string[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 1; index < left.length; index++) if (left[index] !== right[index]) return false;
  return true;
}
