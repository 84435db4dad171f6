import { isJsonObject, type JsonObject } from '@counterfoil/canonical-json';
import type { Json } from '@counterfoil/schemas';
import { Fault, quote } from '../errors.js';
import { kindOf, own } from '../types/types.js';

/** The fault for a value that is not of the `expected` sort. */
export function wrongValue(expected: string, found: Json | undefined): Fault {
  return new Fault('type', `Expected ${expected}, not a value of kind ${kindOf(found)}.`);
}

export function asNumber(value: Json | undefined): number {
  if (typeof value !== 'number') throw wrongValue('a number', value);
  return value;
}

export function asString(value: Json | undefined): string {
  if (typeof value !== 'string') throw wrongValue('a string', value);
  return value;
}

export function asBoolean(value: Json | undefined): boolean {
  if (typeof value !== 'boolean') throw wrongValue('a boolean', value);
  return value;
}

export function asArray(value: Json | undefined): Json[] {
  if (!Array.isArray(value)) throw wrongValue('an array', value);
  return value;
}

export function asRecord(value: Json | undefined): JsonObject {
  if (!isJsonObject(value)) throw wrongValue('a record', value);
  return value;
}

export const asNumbers = (value: Json | undefined): number[] => asArray(value).map(asNumber);
export const asStrings = (value: Json | undefined): string[] => asArray(value).map(asString);
export const asRows = (value: Json): JsonObject[] => asArray(value).map(asRecord);

/** Refuses a value that its type allows but the operation does not. */
export function refine(holds: boolean, rule: string): asserts holds {
  if (!holds) throw new Fault('refinement', rule);
}

/** A computed number, with -0 turned to 0 as JSON would. */
export function finite(result: number): number {
  if (!Number.isFinite(result)) {
    throw new Fault('finite', 'The result is too large for a number; scale the inputs down.');
  }
  return result + 0;
}

/** Reads a dotted path from a value, or the value itself if there is no path. */
export function reader(path: string | undefined): (root: Json) => Json {
  const keys = path?.split('.') ?? [];
  return (root) => keys.reduce(fieldOf, root);
}

function fieldOf(value: Json, key: string): Json {
  const field = isJsonObject(value) ? own(value, key) : undefined;
  if (field === undefined) throw new Fault('path', `There is no field ${quote(key)} to read.`);
  return field;
}
