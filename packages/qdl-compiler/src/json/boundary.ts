import {
  assertJson,
  formatPath,
  JsonError,
  type JsonLimits,
  type PathSegment,
} from '@counterfoil/canonical-json';
import { QDL_LIMITS, type Json } from '@counterfoil/schemas';
import type { ZodObject, ZodType } from 'zod';
import { diagnose, diagnosticAt, refusal, type QuinelingErrorCode } from '../errors.js';
import { checkStructure } from './bounds.js';
import { copyJson } from './copy.js';
import { issuesOf, toDiagnostic } from './issues.js';

/** How a refusal of some input is reported. */
export interface InputPlace {
  /** The fields that lead to the input, for paths such as `$.options.seed`. */
  readonly at?: readonly PathSegment[];
  /** The default is `invalid-input`. */
  readonly code?: QuinelingErrorCode;
}

/** A type spends up to three levels on each level of its value, and sits a few levels down. */
const MAX_INPUT_DEPTH = 3 * QDL_LIMITS.depth + 8;
const MAX_INPUT_BYTES = 2 * 1024 * 1024;

const DIAGNOSTIC_CODES: Partial<Record<JsonError['code'], string>> = {
  'not-finite': 'finite',
  'too-deep': 'limit',
  'too-large': 'limit',
};

/** A private copy of an untrusted value that fits `schema`, or a `QuinelingError`. */
export function readInput<Value>(
  schema: ZodType<Value>,
  value: unknown,
  place: InputPlace = {},
): Value {
  return conform(schema, readJson(value, place), place);
}

/** As {@link readInput}, for options: they may be left out, and so may members that are undefined. */
export function readOptions<Value>(schema: ZodType<Value>, options: unknown = {}): Value {
  const at = ['options'];
  return readInput(schema, readFields(options, at), { at });
}

/** A private copy of an untrusted value that is JSON within QDL's limits. */
export function readJson(value: unknown, place: InputPlace, maxBytes = MAX_INPUT_BYTES): Json {
  assertPlain(value, place, {
    maxBytes,
    maxDepth: MAX_INPUT_DEPTH,
    maxEntries: QDL_LIMITS.collectionEntries,
  });
  return boundedCopy(value, place);
}

/** `assertJson`, refusing with a `QuinelingError`. */
export function assertPlain(
  value: unknown,
  place: InputPlace,
  limits: JsonLimits,
): asserts value is Json {
  try {
    assertJson(value, limits);
  } catch (caught) {
    throw jsonRefusal(caught, place);
  }
}

/** A caught `JsonError` as a `QuinelingError`. Anything else is returned as it is. */
export function jsonRefusal(
  caught: unknown,
  { at = [], code = 'invalid-input' }: InputPlace,
): unknown {
  if (!(caught instanceof JsonError)) return caught;
  return refusal(code, [
    {
      code: DIAGNOSTIC_CODES[caught.code] ?? 'json',
      path: formatPath(at) + caught.path.slice(1),
      message: caught.message.replace(`${caught.path} `, 'This '),
    },
  ]);
}

/** A copy of plain JSON whose keys, strings and collections QDL allows. */
export function boundedCopy(value: Json, { at = [], code = 'invalid-input' }: InputPlace): Json {
  try {
    checkStructure(value, MAX_INPUT_DEPTH);
  } catch (caught) {
    throw refusal(code, [diagnose(caught, at)]);
  }
  return copyJson(value);
}

/** Gives checked JSON the type of a schema that it fits. The schemas only validate. */
export function conform<Value>(
  schema: ZodType<Value>,
  value: Json,
  { at, code = 'invalid-input' }: InputPlace,
): Value {
  const diagnostics = issuesOf(schema, value).map((issue) => toDiagnostic(issue, at));
  if (diagnostics.length > 0) throw refusal(code, diagnostics);
  return value as Value;
}

/**
 * Refuses a request unless its members are those that `schema` names. Their values are left to
 * the operation, so that a bad intent is `invalid-intent` however it arrives.
 */
export function checkEnvelope(schema: ZodObject, fields: Record<string, unknown>): void {
  const shape: Record<string, ZodType> = schema.shape;
  const unknown = Object.keys(fields)
    .filter((key) => !Object.hasOwn(shape, key))
    .map((key) => diagnosticAt([key], 'unknown-field', 'The request has no such field.'));
  const missing = Object.entries(shape)
    .filter(([key, field]) => !(key in fields) && !field.safeParse(undefined).success)
    .map(([key]) => diagnosticAt([key], 'missing', 'This is required.'));
  if (unknown.length + missing.length > 0) throw refusal('invalid-input', [...unknown, ...missing]);
}

/**
 * The defined members of a plain record, read once and without running a getter. What they hold is
 * not examined, so that each can be refused with the code that suits it.
 */
export function readFields(value: unknown, at: readonly string[] = []): Record<string, unknown> {
  const refuse = (): Error =>
    refusal('invalid-input', [
      diagnosticAt(at, 'json', 'Pass a plain record, with no getters, symbols or hidden members.'),
    ]);
  if (typeof value !== 'object' || value === null) throw refuse();
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) throw refuse();
  const fields: [string, unknown][] = [];
  for (const key of Reflect.ownKeys(value)) {
    const member = Object.getOwnPropertyDescriptor(value, key);
    if (typeof key === 'symbol' || !member?.enumerable || !('value' in member)) throw refuse();
    if (member.value !== undefined) fields.push([key, member.value]);
  }
  return Object.fromEntries(fields);
}
