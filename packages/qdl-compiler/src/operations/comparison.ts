import { canonicalize } from '@counterfoil/canonical-json';
import type { Comparison, IntentType, Json } from '@counterfoil/schemas';
import { within } from '../errors.js';
import { checkFits } from '../types/types.js';
import { expectOrdered } from './type-checks.js';
import { asNumber, asString, wrongValue } from './value-checks.js';

/** Something that is `===` for two values exactly when their canonical JSON is equal. */
export function identityOf(value: Json): string | number {
  return typeof value === 'number' ? value : canonicalize(value);
}

/** The sign of `a - b`, for two numbers, or for two strings by UTF-16 units. */
export function order(a: Json, b: Json): number {
  if (typeof b !== 'number' && typeof b !== 'string') throw wrongValue('a number or a string', b);
  const left = typeof b === 'number' ? asNumber(a) : asString(a);
  return left < b ? -1 : Number(left > b);
}

/** The test "`left` `operator` `right`", prepared for many values of `left`. */
export function comparedWith(operator: Comparison, right: Json): (left: Json) => boolean {
  switch (operator) {
    case 'eq':
    case 'ne': {
      const identity = identityOf(right);
      return (left) => (identityOf(left) === identity) === (operator === 'eq');
    }
    case 'gt':
      return (left) => order(left, right) > 0;
    case 'gte':
      return (left) => order(left, right) >= 0;
    case 'lt':
      return (left) => order(left, right) < 0;
    case 'lte':
      return (left) => order(left, right) <= 0;
  }
}

/** Refuses a type that `operator` cannot compare, or a constant `value` that does not fit it. */
export function expectComparable(
  type: IntentType,
  { operator, value }: { operator: Comparison; value?: Json },
): void {
  if (operator !== 'eq' && operator !== 'ne') expectOrdered(type);
  try {
    if (value !== undefined) checkFits(value, type);
  } catch (caught) {
    throw within('params', within('value', caught));
  }
}
