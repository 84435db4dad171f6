import type { IntentType } from '@counterfoil/schemas';
import { Fault, quote } from '../errors.js';
import { describeType, own, sameType } from '../types/types.js';

/** The fault for an input that is not of the `expected` sort. */
export function wrongType(expected: string, found: IntentType): Fault {
  return new Fault('type', `Expected ${expected}, not ${describeType(found)}.`);
}

/** Refuses any type but `expected`. Nothing converts, so units must be equal too. */
export function expectType(found: IntentType, expected: IntentType): void {
  if (sameType(found, expected)) return;
  if (found.kind !== 'number' || expected.kind !== 'number') {
    throw wrongType(describeType(expected), found);
  }
  const units = `${quote(found.unit)} and ${quote(expected.unit)}`;
  throw new Fault('unit-type', `The units ${units} must be the same; nothing converts them.`);
}

export function unitOf(type: IntentType): string {
  if (type.kind !== 'number') throw wrongType('a number', type);
  return type.unit;
}

export function elementOf(type: IntentType): IntentType {
  if (type.kind !== 'array') throw wrongType('an array', type);
  return type.element;
}

/** The unit of a list of numbers. */
export function unitOfEach(type: IntentType): string {
  if (type.kind !== 'array' || type.element.kind !== 'number') {
    throw wrongType('an array of numbers', type);
  }
  return type.element.unit;
}

/** The type at a dotted path, or the type itself if there is no path. */
export function typeAt(root: IntentType, path: string | undefined): IntentType {
  return (path?.split('.') ?? []).reduce((type, key) => {
    const field = type.kind === 'record' ? own(type.fields, key) : undefined;
    if (field !== undefined) return field;
    throw new Fault('path', `There is no field ${quote(key)} in ${describeType(type)}.`);
  }, root);
}

/** The type of a field in each row of a list. Rows may have other fields too. */
export function columnOf(rows: IntentType, name: string): IntentType {
  const row = elementOf(rows);
  const field = row.kind === 'record' ? own(row.fields, name) : undefined;
  if (field === undefined) throw wrongType(`records with the field ${quote(name)}`, row);
  return field;
}

export function expectOrdered(type: IntentType): void {
  if (type.kind !== 'number' && type.kind !== 'string') {
    throw wrongType('numbers or strings, which have an order', type);
  }
}
