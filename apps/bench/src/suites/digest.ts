import canonicalize from 'canonicalize';
import jsonCanon from 'json-canon';
import { deepEqual } from 'node:assert/strict';
import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Contender, Suite, Workload } from '../harness/suite.js';
import { completion, message, rows, toolArguments } from '../inputs/agent.js';
import { parsed, seeded, times } from '../inputs/random.js';

type Digest = (value: unknown) => string;

export const digestSuite: Suite = {
  name: 'digest',
  meanTarget: 2,
  workloads: [
    workload('100 B of tool arguments', 256, toolArguments),
    workload('2 KB completion', 64, completion),
    workload('60 KB chat history', 8, (seed) =>
      times(60, (turn) => message(seed * 60 + turn, 950)),
    ),
    workload('1 MB of rows', 2, (seed) => rows(7500, seed)),
    workload('1,536 short floats', 32, (seed) => embedding(seed).map((x) => Number(x.toFixed(8)))),
    workload('1,536 full-precision floats', 32, embedding),
    workload('10,000 keys', 2, (seed) => dictionary(10_000, seed)),
  ],
};

/** Values that suit the writer least, with no target. */
export const awkwardSuite: Suite = {
  name: 'awkward',
  workloads: [
    workload('130 KB of JSON inside a string', 4, (seed) => JSON.stringify(rows(1000, seed))),
    workload('5,000 accented names', 2, (seed) =>
      parsed(times(5000, (n) => `José Müller ${seed + n}`)),
    ),
    workload('768 pairs of coordinates', 32, (seed) => {
      const numbers = embedding(seed);
      return times(768, (pair) => numbers.slice(2 * pair, 2 * pair + 2));
    }),
    workload('3,000 objects, no two of a shape', 1, () =>
      times(3000, (seed) => dictionary(3, seed)),
    ),
  ].map(({ peers, ...rest }) => ({
    ...rest,
    peers: peers.filter(({ target }) => target).map(({ name, start }) => ({ name, start })),
  })),
};

/** Each side goes through several values, since V8 remembers the text of recent numbers. */
function workload(name: string, variants: number, make: (seed: number) => unknown): Workload {
  const contender = (digest: Digest): Contender => {
    const values = times(variants, make);
    const expected = values.map(hashOf(canonicalize));
    return {
      items: variants,
      run: () => values.map((value) => digest(value)),
      check: (digests) => deepEqual(digests, expected),
    };
  };
  return {
    name,
    ours: async () => contender((await import('@counterfoil/canonical-json')).digest),
    peers: [
      { name: 'canonicalize', start: () => contender(hashOf(canonicalize)), target: { faster: 1 } },
      { name: 'json-canon', start: () => contender(hashOf(jsonCanon)), target: { faster: 1 } },
      { name: 'safe-stable-stringify', start: () => contender(hashOf(stringify)) },
    ],
  };
}

function hashOf(serialize: (value: unknown) => string | undefined): Digest {
  return (value) => hash('sha256', serialize(value) ?? '');
}

function embedding(seed: number): number[] {
  const random = seeded(seed);
  return times(1536, () => (random() - 0.5) / 5);
}

function dictionary(keys: number, seed: number): object {
  const random = seeded(seed);
  const entries = times(keys, (index) => [`key-${random().toString(36).slice(2, 10)}`, index]);
  return parsed(Object.fromEntries(entries) as object);
}
