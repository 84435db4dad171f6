import type { IntentType } from '@counterfoil/schemas';
import { Fault } from '../errors.js';
import {
  BOOLEAN,
  COUNT,
  describeType,
  optionalOf,
  recordOf,
  sameType,
  STRING,
} from '../types/types.js';
import { firstOfEach } from './collections.js';
import { comparedWith, expectComparable } from './comparison.js';
import type { Operation } from './operation.js';
import { columnOf, expectType } from './type-checks.js';
import { asBoolean, asRows, asString } from './value-checks.js';

export const compare: Operation<'compare'> = {
  role: 'decision',
  typeRule([left], params) {
    expectComparable(left, params);
    return BOOLEAN;
  },
  kernel: ([left], { operator, value }) => comparedWith(operator, value)(left),
};

export const compareValues: Operation<'compareValues'> = {
  role: 'decision',
  typeRule([left, right], params) {
    expectType(right, left);
    expectComparable(left, params);
    return BOOLEAN;
  },
  kernel: ([left, right], { operator }) => comparedWith(operator, right)(left),
};

function ofBooleans(inputs: readonly IntentType[]): IntentType {
  for (const input of inputs) expectType(input, BOOLEAN);
  return BOOLEAN;
}

export const all: Operation<'all'> = {
  role: 'decision',
  typeRule: ofBooleans,
  kernel: (inputs) => !inputs.map(asBoolean).includes(false),
};

export const any: Operation<'any'> = {
  role: 'decision',
  typeRule: ofBooleans,
  kernel: (inputs) => inputs.map(asBoolean).includes(true),
};

export const choose: Operation<'choose'> = {
  role: 'decision',
  typeRule([condition, a, b]) {
    expectType(condition, BOOLEAN);
    const merged = sameType(a, b) ? a : (widened(a, b) ?? widened(b, a));
    if (merged !== undefined) return merged;
    const types = `${describeType(a)} and ${describeType(b)}`;
    throw new Fault('type', `The branches are ${types}; give them one type.`);
  },
  kernel: ([condition, a, b]) => (asBoolean(condition) ? a : b),
};

/** The optional type that holds both, if `nullable` is null or the optional of `other`. */
function widened(nullable: IntentType, other: IntentType): IntentType | undefined {
  if (nullable.kind === 'null') return other.kind === 'optional' ? other : optionalOf(other);
  return nullable.kind === 'optional' && sameType(nullable.element, other) ? nullable : undefined;
}

export const action: Operation<'action'> = {
  role: 'action',
  typeRule([guard, payload]) {
    expectType(guard, BOOLEAN);
    return recordOf({ status: STRING, action: STRING, payload });
  },
  kernel: ([guard, payload], params) => ({
    status: asBoolean(guard) && params.allowed ? 'simulated' : 'skipped',
    action: params.action,
    payload,
  }),
};

export const consensus: Operation<'consensus'> = {
  role: 'decision',
  typeRule([votes]) {
    expectType(columnOf(votes, 'source'), STRING);
    expectType(columnOf(votes, 'choice'), STRING);
    const choice = optionalOf(STRING);
    return recordOf({ choice, support: COUNT, accepted: BOOLEAN, uniqueSources: COUNT });
  },
  kernel([rows], { required }) {
    const votes = firstOfEach(
      asRows(rows).map((row) => ({ source: asString(row.source), choice: asString(row.choice) })),
      (vote) => vote.source,
    );
    const tally = new Map<string, number>();
    for (const { choice } of votes) tally.set(choice, (tally.get(choice) ?? 0) + 1);
    // The sort is stable, so a tie goes to the choice that was seen first.
    const [choice, support] = [...tally].sort((a, b) => b[1] - a[1])[0] ?? [null, 0];
    return { choice, support, accepted: support >= required, uniqueSources: votes.length };
  },
};

export const evidence: Operation<'evidence'> = {
  role: 'decision',
  typeRule([reports]) {
    expectType(columnOf(reports, 'source'), STRING);
    expectType(columnOf(reports, 'claim'), STRING);
    expectType(columnOf(reports, 'value'), BOOLEAN);
    return recordOf({ state: STRING, support: COUNT, refute: COUNT, sources: COUNT });
  },
  kernel([rows], params) {
    const reports = asRows(rows).map((row) => ({
      source: asString(row.source),
      claim: asString(row.claim),
      value: asBoolean(row.value),
    }));
    const counted = firstOfEach(
      reports.filter(({ claim }) => params.claim === undefined || claim === params.claim),
      ({ source, claim }) => JSON.stringify([source, claim]),
    );
    const support = counted.filter(({ value }) => value).length;
    const refute = counted.length - support;
    const sources = new Set(counted.map(({ source }) => source)).size;
    return { state: stateOf(support, refute), support, refute, sources };
  },
};

function stateOf(support: number, refute: number): string {
  if (support > 0) return refute > 0 ? 'conflict' : 'supported';
  return refute > 0 ? 'refuted' : 'unknown';
}
