import { isUnsafeKey, QDL_LIMITS, type Json } from '@counterfoil/schemas';
import { Fault, quote, within } from '../errors.js';
import { jsonBytes, type Sizes } from './size.js';

/** Throws a `Fault` unless a program may hold `value`. */
export function checkValue(value: Json, sizes?: Sizes): void {
  // First, since it bounds the walk below.
  if (jsonBytes(value, sizes) > QDL_LIMITS.valueBytes) {
    throw new Fault('limit', 'The value is over 64 KiB as JSON; work on less data at a time.');
  }
  checkStructure(value, QDL_LIMITS.depth);
}

/** Throws a `Fault` at a refused key, or at a string, a collection or a nesting past its limit. */
export function checkStructure(value: unknown, maxDepth: number): void {
  if (typeof value === 'string' && value.length > QDL_LIMITS.stringLength) {
    throw new Fault('limit', `A string has at most ${QDL_LIMITS.stringLength} characters.`);
  }
  if (typeof value !== 'object' || value === null) return;
  if (maxDepth === 0) {
    throw new Fault('limit', `A value is nested at most ${QDL_LIMITS.depth} deep; flatten it.`);
  }
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  const { length } = keys ?? (value as unknown[]);
  if (length > QDL_LIMITS.collectionEntries) {
    throw new Fault('limit', `A collection has at most ${QDL_LIMITS.collectionEntries} entries.`);
  }
  for (let index = 0; index < length; index++) {
    const key = keys?.[index] ?? index;
    try {
      if (typeof key === 'string') checkKey(key);
      checkStructure((value as Record<string, unknown>)[key], maxDepth - 1);
    } catch (caught) {
      throw within(key, caught);
    }
  }
}

function checkKey(key: string): void {
  if (isUnsafeKey(key)) throw new Fault('unsafe-key', `${quote(key)} cannot be a key; rename it.`);
  checkStructure(key, 0);
}
