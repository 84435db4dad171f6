import { isJsonObject } from '@counterfoil/canonical-json';
import type { IntentType, Json } from '@counterfoil/schemas';
import { Fault } from '../errors.js';
import { arrayOf, mapFields, numberIn, optionalOf, own, recordOf } from '../types/types.js';

/**
 * The type of `value`, with `unit` on every number. An empty list takes the type of its neighbours,
 * or else the one that `expected` has in its place, or else holds numbers.
 */
export function inferType(value: Json, unit: string, expected?: IntentType): IntentType {
  return commonType([value], unit, expected);
}

/** The one type of all the values that stand in the same place. */
function commonType(values: Json[], unit: string, expected: IntentType | undefined): IntentType {
  const present = values.filter((value) => value !== null);
  if (present.length < values.length) {
    return present.length > 0 ? optionalOf(commonType(present, unit, expected)) : { kind: 'null' };
  }
  if (values.length === 0) return expected ?? numberIn(unit);
  if (values.every((value) => typeof value === 'number')) return numberIn(unit);
  if (values.every((value) => typeof value === 'string')) return { kind: 'string' };
  if (values.every((value) => typeof value === 'boolean')) return { kind: 'boolean' };
  if (values.every((value) => Array.isArray(value))) {
    const element = expected?.kind === 'array' ? expected.element : undefined;
    return arrayOf(commonType(values.flat(), unit, element));
  }
  const records = values.filter(isJsonObject);
  const [first = {}] = records;
  const keys = Object.keys(first);
  const hasTheKeys = (record: object): boolean =>
    Object.keys(record).length === keys.length && keys.every((key) => Object.hasOwn(record, key));
  if (records.length < values.length || !records.every(hasTheKeys)) {
    throw new Fault('type', 'The items of a list must have one type, and records the same fields.');
  }
  return recordOf(
    mapFields(first, (_, key) =>
      commonType(
        records.map((record) => record[key] ?? null),
        unit,
        // Any other type stands for every field, as the names in an adjacency record are the user's.
        expected?.kind === 'record' ? own(expected.fields, key) : expected,
      ),
    ),
  );
}

/** Whether a unit means anything to this type. */
export function holdsNumbers(type: IntentType): boolean {
  if ('element' in type) return holdsNumbers(type.element);
  return 'fields' in type ? Object.values(type.fields).some(holdsNumbers) : type.kind === 'number';
}
