import type { Json, JsonObject } from '../json.js';

/** The member that marks an object as a tag. User data that has it is escaped. */
export const TAG = '$cf';

export function tagged(tag: string, content?: Json): JsonObject {
  return content === undefined ? { [TAG]: tag } : { [TAG]: tag, v: content };
}

const LONE_SURROGATE = /(\p{Surrogate})/u;

/** Text as well-formed runs, with each lone surrogate between them as its code. */
export function splitAtLoneSurrogates(text: string): Json[] {
  return text
    .split(LONE_SURROGATE)
    .map((part, index) => (index % 2 === 0 ? part : part.charCodeAt(0)));
}

// Each of these narrows a tag's content. `decode` turns what they throw into its own error.

export function expectString(value: unknown): string {
  if (typeof value !== 'string') throw new TypeError('Expected text.');
  return value;
}

export function expectArray(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new TypeError('Expected an array.');
  return value;
}

export function expectRecord(value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null) throw new TypeError('Expected an object.');
  return value as Record<string, unknown>;
}

export function expectPairs(value: unknown): [unknown, unknown][] {
  return expectArray(value).map((pair) => {
    const [first, second] = expectArray(pair);
    return [first, second];
  });
}
