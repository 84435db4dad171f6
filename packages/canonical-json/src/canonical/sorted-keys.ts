interface Shape {
  readonly keys: readonly string[];
  readonly sorted: readonly string[];
}

const MAX_FIRST_KEYS = 256;
const MAX_SHAPES_PER_FIRST_KEY = 8;
const MAX_KEYS_PER_SHAPE = 64;
const MAX_KEY_LENGTH = 64;

const shapesByFirstKey = new Map<string, Shape[]>();

/**
 * An object's keys in the order of their UTF-16 code units (RFC 8785, 3.2.3). Real data repeats a
 * few shapes, and recognising one costs less than sorting it.
 */
export function sortedKeys(object: object): readonly string[] {
  const keys = Object.keys(object);
  const first = keys[0];
  if (first === undefined || keys.length === 1) return keys;
  if (keys.length > MAX_KEYS_PER_SHAPE) return keys.sort();

  const shapes = shapesByFirstKey.get(first) ?? [];
  for (const shape of shapes) if (areSame(shape.keys, keys)) return shape.sorted;

  const sorted = keys.toSorted();
  if (keys.every((key) => key.length <= MAX_KEY_LENGTH)) {
    if (shapesByFirstKey.size >= MAX_FIRST_KEYS) shapesByFirstKey.clear();
    shapesByFirstKey.set(first, [
      { keys, sorted },
      ...shapes.slice(0, MAX_SHAPES_PER_FIRST_KEY - 1),
    ]);
  }
  return sorted;
}

function areSame(left: readonly string[], right: readonly string[]): boolean {
  if (left.length !== right.length) return false;
  for (let index = 1; index < left.length; index++) if (left[index] !== right[index]) return false;
  return true;
}
