import type { JsonError } from './errors/json-error.js';
import { kindOf } from './json.js';
import type { Trail } from './trail.js';

/** The fault for a value that JSON has no form for. */
export function notJson(trail: Trail, value: unknown): JsonError {
  if (typeof value === 'number') {
    return trail.fault('not-finite', `is ${value}, which JSON cannot hold; use a finite number`);
  }
  return trail.fault('not-json', `is ${describe(value)}, which JSON cannot hold; convert it first`);
}

function describe(value: unknown): string {
  if (value === undefined) return 'undefined or a hole';
  if (typeof value === 'string') return 'text with a lone surrogate';
  return typeof value === 'object' && value !== null
    ? `an instance of ${kindOf(value)}`
    : `a ${typeof value}`;
}
