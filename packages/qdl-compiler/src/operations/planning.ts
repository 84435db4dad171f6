import { quote } from '../errors.js';
import { readyOrder } from '../graph/order.js';
import {
  arrayOf,
  BOOLEAN,
  COUNT,
  numberIn,
  optionalOf,
  recordOf,
  STRING,
  STRINGS,
} from '../types/types.js';
import type { Operation } from './operation.js';
import { columnOf, expectType, unitOf, wrongType } from './type-checks.js';
import { asNumber, asRecord, asRows, asString, asStrings, finite, refine } from './value-checks.js';

export const bfs: Operation<'bfs'> = {
  role: 'process',
  typeRule([adjacency, blocked]) {
    if (adjacency.kind !== 'record') throw wrongType('a record of neighbour lists', adjacency);
    for (const neighbours of Object.values(adjacency.fields)) expectType(neighbours, STRINGS);
    expectType(blocked, STRINGS);
    return recordOf({ found: BOOLEAN, path: STRINGS, distance: optionalOf(numberIn('edge')) });
  },
  kernel([adjacency, blocked], { start, goal }) {
    const neighbours = new Map(
      Object.entries(asRecord(adjacency)).map(([k, v]) => [k, asStrings(v)]),
    );
    const path = shortestPath(neighbours, new Set(asStrings(blocked)), start, goal);
    const found = path.length > 0;
    return { found, path, distance: found ? path.length - 1 : null };
  },
};

function shortestPath(
  neighbours: ReadonlyMap<string, string[]>,
  blocked: ReadonlySet<string>,
  start: string,
  goal: string,
): string[] {
  // A Map is iterated in order of insertion, new entries included, so it is the queue as well.
  const cameFrom = new Map<string, string | undefined>();
  if (!blocked.has(start)) cameFrom.set(start, undefined);
  for (const place of cameFrom.keys()) {
    for (const next of neighbours.get(place) ?? []) {
      if (!blocked.has(next) && !cameFrom.has(next)) cameFrom.set(next, place);
    }
  }
  const path: string[] = [];
  let place = cameFrom.has(goal) ? goal : undefined;
  for (; place !== undefined; place = cameFrom.get(place)) path.push(place);
  return path.reverse();
}

export const allocate: Operation<'allocate'> = {
  role: 'process',
  typeRule([pool, requests]) {
    expectType(columnOf(requests, 'amount'), numberIn(unitOf(pool)));
    expectType(columnOf(requests, 'id'), STRING);
    const grant = recordOf({ id: STRING, requested: pool, granted: pool });
    return recordOf({ grants: arrayOf(grant), remaining: pool });
  },
  kernel([pool, requests]) {
    let remaining = wholeAmount(asNumber(pool));
    const grants = asRows(requests).map(({ id, amount }) => {
      const requested = wholeAmount(asNumber(amount));
      const granted = Math.min(requested, remaining);
      remaining -= granted;
      return { id: asString(id), requested, granted };
    });
    distinctIds(grants);
    return { grants, remaining };
  },
};

function wholeAmount(amount: number): number {
  refine(Number.isSafeInteger(amount) && amount >= 0, 'Amounts are whole, from 0 to 2^53 - 1.');
  return amount;
}

function distinctIds(rows: readonly { id: string }[]): Set<string> {
  const ids = new Set(rows.map(({ id }) => id));
  refine(ids.size === rows.length, 'Each row needs an id of its own.');
  return ids;
}

export const schedule: Operation<'schedule'> = {
  role: 'process',
  typeRule([jobs]) {
    expectType(columnOf(jobs, 'id'), STRING);
    expectType(columnOf(jobs, 'depends'), STRINGS);
    const time = numberIn(unitOf(columnOf(jobs, 'duration')));
    const job = recordOf({ id: STRING, start: time, end: time });
    return recordOf({ order: STRINGS, jobs: arrayOf(job), makespan: time });
  },
  kernel([rows]) {
    const listed = asRows(rows).map(({ id, depends, duration }) => ({
      id: asString(id),
      inputs: asStrings(depends),
      duration: asNumber(duration),
    }));
    const ids = distinctIds(listed);
    const unknown = listed.flatMap(({ inputs }) => inputs).find((id) => !ids.has(id));
    refine(unknown === undefined, `There is no job ${quote(unknown ?? '')} to depend on.`);
    const ends = new Map<string, number>();
    const jobs = readyOrder(listed).map(({ id, inputs, duration }) => {
      refine(duration >= 0, 'A duration must not be negative.');
      const start = Math.max(0, ...inputs.map((input) => ends.get(input) ?? 0));
      const end = finite(start + duration);
      ends.set(id, end);
      return { id, start, end };
    });
    refine(jobs.length === listed.length, 'The jobs depend on each other in a cycle.');
    return { order: [...ends.keys()], jobs, makespan: Math.max(0, ...ends.values()) };
  },
};

export const retry: Operation<'retry'> = {
  role: 'process',
  typeRule([outcomes]) {
    expectType(outcomes, STRINGS);
    return recordOf({ status: STRING, attempts: COUNT, history: STRINGS });
  },
  kernel([list], { maxAttempts }) {
    const outcomes = asStrings(list);
    refine(
      outcomes.every((outcome) => ['retry', 'ok', 'unknown'].includes(outcome)),
      'Each outcome is "retry", "ok" or "unknown".',
    );
    const allowed = outcomes.slice(0, maxAttempts);
    const last = allowed.findIndex((outcome) => outcome !== 'retry');
    if (last === -1) return { status: 'exhausted', attempts: allowed.length, history: allowed };
    const status = allowed[last] === 'ok' ? 'completed' : 'uncertain';
    return { status, attempts: last + 1, history: allowed.slice(0, last + 1) };
  },
};
