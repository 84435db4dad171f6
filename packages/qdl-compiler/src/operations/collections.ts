import { arrayOf, COUNT, recordOf } from '../types/types.js';
import { comparedWith, expectComparable, identityOf, order } from './comparison.js';
import type { Operation } from './operation.js';
import { elementOf, expectOrdered, typeAt, wrongType } from './type-checks.js';
import { asArray, reader } from './value-checks.js';

export const length: Operation<'length'> = {
  role: 'process',
  typeRule([value]) {
    if (value.kind === 'array' || value.kind === 'string') return COUNT;
    throw wrongType('an array or a string', value);
  },
  kernel: ([value]) => (typeof value === 'string' ? value : asArray(value)).length,
};

export const sort: Operation<'sort'> = {
  role: 'process',
  typeRule([list], { key }) {
    expectOrdered(typeAt(elementOf(list), key));
    return list;
  },
  kernel([list], { key, descending = false }) {
    const keyOf = reader(key);
    const entries = asArray(list).map((item) => ({ item, key: keyOf(item) }));
    // A lone item is never compared, and must be refused all the same if it has no order.
    if (entries[0]) order(entries[0].key, entries[0].key);
    entries.sort((a, b) => (descending ? order(b.key, a.key) : order(a.key, b.key)));
    return entries.map(({ item }) => item);
  },
};

export const dedupe: Operation<'dedupe'> = {
  role: 'process',
  typeRule([list], { key }) {
    typeAt(elementOf(list), key);
    return list;
  },
  kernel([list], { key }) {
    const keyOf = reader(key);
    return firstOfEach(asArray(list), (item) => identityOf(keyOf(item)));
  },
};

export const filter: Operation<'filter'> = {
  role: 'process',
  typeRule([list], params) {
    expectComparable(typeAt(elementOf(list), params.key), params);
    return list;
  },
  kernel([list], { key, operator, value }) {
    const keyOf = reader(key);
    const isKept = comparedWith(operator, value);
    return asArray(list).filter((item) => isKept(keyOf(item)));
  },
};

export const get: Operation<'get'> = {
  role: 'process',
  typeRule: ([record], { path }) => typeAt(record, path),
  kernel: ([record], { path }) => reader(path)(record),
};

export const pluck: Operation<'pluck'> = {
  role: 'process',
  typeRule: ([list], { path }) => arrayOf(typeAt(elementOf(list), path)),
  kernel: ([list], { path }) => asArray(list).map(reader(path)),
};

export const report: Operation<'report'> = {
  role: 'report',
  typeRule: (inputs, { labels }) => recordOf(labelled(labels, inputs)),
  kernel: (inputs, { labels }) => labelled(labels, inputs),
};

function labelled<Value>(labels: string[], values: readonly Value[]): Record<string, Value> {
  const record: Record<string, Value> = {};
  labels.forEach((label, index) => {
    const value = values[index];
    if (value !== undefined) record[label] = value;
  });
  return record;
}

/** The first item with each identity, in order. */
export function firstOfEach<Item>(items: Item[], identify: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return items.filter((item) => seen.size < seen.add(identify(item)).size);
}
