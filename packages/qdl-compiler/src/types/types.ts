import { isJsonObject } from '@counterfoil/canonical-json';
import type { IntentType, Json } from '@counterfoil/schemas';
import { Fault, quote, shorten, within } from '../errors.js';
import { normaliseUnit } from './units.js';

export const BOOLEAN: IntentType = { kind: 'boolean' };
export const STRING: IntentType = { kind: 'string' };
export const COUNT: IntentType = { kind: 'number', unit: 'count' };
export const STRINGS: IntentType = { kind: 'array', element: STRING };

export const numberIn = (unit: string): IntentType => ({ kind: 'number', unit });
export const arrayOf = (element: IntentType): IntentType => ({ kind: 'array', element });
export const optionalOf = (element: IntentType): IntentType => ({ kind: 'optional', element });
export const recordOf = (fields: Record<string, IntentType>): IntentType => ({
  kind: 'record',
  fields,
});

/** An own member of a record: `toString` and its like are ordinary field names. */
export function own<Value>(record: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A record with the same keys, and each value replaced. */
export function mapFields<From, To>(
  record: Record<string, From>,
  replace: (value: From, key: string) => To,
): Record<string, To> {
  const mapped: Record<string, To> = {};
  for (const [key, value] of Object.entries(record)) {
    try {
      mapped[key] = replace(value, key);
    } catch (caught) {
      throw within(key, caught);
    }
  }
  return mapped;
}

/** The type with each of its units in the one spelling. */
export function normaliseType(type: IntentType): IntentType {
  switch (type.kind) {
    case 'number':
      return numberIn(normaliseUnit(type.unit));
    case 'array':
    case 'optional':
      return { kind: type.kind, element: normaliseType(type.element) };
    case 'record':
      try {
        return recordOf(mapFields(type.fields, normaliseType));
      } catch (caught) {
        throw within('fields', caught);
      }
    default:
      return type;
  }
}

/** Whether two normalised types are equal, units included. */
export function sameType(a: IntentType, b: IntentType): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind) return false;
  if ('unit' in a && 'unit' in b) return a.unit === b.unit;
  if ('element' in a && 'element' in b) return sameType(a.element, b.element);
  if (!('fields' in a && 'fields' in b)) return true;
  const fields = Object.entries(a.fields);
  return (
    fields.length === Object.keys(b.fields).length &&
    fields.every(([key, field]) => {
      const other = own(b.fields, key);
      return other !== undefined && sameType(field, other);
    })
  );
}

/** Throws a `Fault`, at the first part that differs, unless `value` has exactly this type. */
export function checkFits(value: Json, type: IntentType): void {
  if (type.kind === 'optional') {
    if (value !== null) checkFits(value, type.element);
  } else if (type.kind === 'array' && Array.isArray(value)) {
    value.forEach((item, index) => checkMemberFits(index, item, type.element));
  } else if (type.kind === 'record' && isJsonObject(value)) {
    const extra = Object.keys(value).find((key) => !Object.hasOwn(type.fields, key));
    if (extra !== undefined) throw new Fault('type', `Its type has no field ${quote(extra)}.`);
    for (const [key, field] of Object.entries(type.fields)) {
      const member = own(value, key);
      if (member === undefined) throw new Fault('type', `The field ${quote(key)} is missing.`);
      checkMemberFits(key, member, field);
    }
  } else if (type.kind !== kindOf(value)) {
    throw new Fault(
      'type',
      `Expected ${describeType(type)}, not a value of kind ${kindOf(value)}.`,
    );
  }
}

function checkMemberFits(key: string | number, member: Json, type: IntentType): void {
  try {
    checkFits(member, type);
  } catch (caught) {
    throw within(key, caught);
  }
}

/** The kind of type that a value has. */
export function kindOf(value: Json | undefined): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return typeof value === 'object' ? 'record' : typeof value;
}

/** A type as it appears in a message, such as `array<number<L>>`. */
export function describeType(type: IntentType): string {
  switch (type.kind) {
    case 'number':
      return `number<${shorten(type.unit)}>`;
    case 'array':
    case 'optional':
      return `${type.kind}<${describeType(type.element)}>`;
    case 'record':
      return `record<${shorten(Object.keys(type.fields).map(quote).join(', '))}>`;
    default:
      return type.kind;
  }
}
