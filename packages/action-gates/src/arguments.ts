import { ActionError, type ActionErrorCode } from './errors.js';

/** Keeps an id within what any store can index. */
const MAX_NAME_LENGTH = 512;
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** The refusal of an argument, with its path. */
export function invalid(
  field: string,
  expected: string,
  code: ActionErrorCode = 'INVALID_ACTION',
): ActionError {
  return new ActionError(code, `\`${field}\` must be ${expected}.`, { path: `$.${field}` });
}

/** An id, a type, a workflow or a person. */
export function checkName(value: unknown, field: string): string {
  const isName =
    typeof value === 'string' &&
    value.length > 0 &&
    value.length <= MAX_NAME_LENGTH &&
    value.isWellFormed() &&
    !value.includes('\0');
  if (!isName) throw invalid(field, `well-formed text of 1 to ${MAX_NAME_LENGTH} characters`);
  return value;
}

export function checkDuration(
  value: unknown,
  field: string,
  {
    min = 1,
    max = MAX_TIMER_MS,
    code,
  }: { min?: number; max?: number; code?: ActionErrorCode } = {},
): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw invalid(field, `from ${min} to ${max} milliseconds, or left out for the default`, code);
}

/** The members of an argument that may be missing, or not an object, when its caller has no types. */
export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

/** Optional free text, made fit for a journal. */
export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value.toWellFormed() : undefined;
}
