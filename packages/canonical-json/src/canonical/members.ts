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

const MAX_FIRST_KEYS = 256;
const MAX_SHAPES_PER_FIRST_KEY = 8;
const MAX_KEYS_PER_SHAPE = 64;
const MAX_KEY_LENGTH = 64;
/** Making a label costs about as much as this many uses of it save. */
const USES_BEFORE_LABELS = 32;

const shapesByFirstKey = new Map<string, Shape[]>();

/** Real data repeats a few shapes, and recognising one costs less than sorting and quoting it. */
export function membersOf(object: object): Members {
  const keys = Object.keys(object);
  const first = keys[0];
  if (first === undefined || keys.length > MAX_KEYS_PER_SHAPE) return { sorted: keys.sort() };

  const shapes = shapesByFirstKey.get(first) ?? [];
  for (const shape of shapes) {
    if (!areSame(shape.keys, keys)) continue;
    if (!shape.labels && ++shape.uses >= USES_BEFORE_LABELS)
      shape.labels = shape.sorted.map(labelOf);
    return shape;
  }

  const shape: Shape = { sorted: keys.toSorted(), labels: undefined, keys, uses: 0 };
  if (keys.every((key) => key.length <= MAX_KEY_LENGTH && key.isWellFormed())) {
    if (shapesByFirstKey.size >= MAX_FIRST_KEYS) shapesByFirstKey.clear();
    shapesByFirstKey.set(first, [shape, ...shapes.slice(0, MAX_SHAPES_PER_FIRST_KEY - 1)]);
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
