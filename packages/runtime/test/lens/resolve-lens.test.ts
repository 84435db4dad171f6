import { expect, test } from 'vitest';
import { resolveLens } from '../../src/lens/resolve-lens.js';
import { grown } from '../geometry/bodies.js';

const withLens = (path = []) =>
  grown(0, ['sum'], {
    kind: 'scalar',
    id: 'left',
    label: 'Left',
    unit: 'L',
    domain: [0, 8],
    bindings: [{ node: 'n1', path }],
  });
const recordOf = (...values) => ({
  source: 'source 0',
  result: {
    tasks: values.map((value) => ({
      trace: [
        { edge: 'n0', value: 5 },
        { edge: 'n1', value },
      ],
    })),
  },
});

test.each([
  [0, [], { status: 'valid', value: 0, position: 0 }],
  [8, [], { status: 'valid', value: 8, position: 1 }],
  [{ rows: [1, { left: 2 }] }, ['rows', 1, 'left'], { status: 'valid', value: 2, position: 0.25 }],
  [-0.1, [], { status: 'underflow', value: -0.1, position: 0 }],
  [9, [], { status: 'overflow', value: 9, position: 1 }],
  [null, [], { status: 'invalid' }],
  [false, [], { status: 'invalid' }],
  ['3', [], { status: 'invalid' }],
  [Infinity, [], { status: 'invalid' }],
  [{}, ['left'], { status: 'invalid' }],
  [[1], [1], { status: 'invalid' }],
  [[1], ['length'], { status: 'invalid' }],
  ['abc', ['length'], { status: 'invalid' }],
])('%j at %j reads as %j', (value, path, reading) => {
  expect(resolveLens(withLens(path), recordOf(value), 0)).toEqual([
    { node: 'n1', path, ...reading },
  ]);
});

test('each cycle has its own reading', () => {
  expect([0, 1].map((cycle) => resolveLens(withLens(), recordOf(1, 2), cycle)[0].value)).toEqual([
    1, 2,
  ]);
});

test('no record, cycle or entry is missing', () => {
  const empty = { source: 'source 0', result: { tasks: [{ trace: [] }] } };
  for (const [record, cycle] of [
    [undefined, 0],
    [null, 0],
    [recordOf(1), 1],
    [recordOf(1), -1],
    [recordOf(1), 0.5],
    [empty, 0],
  ]) {
    expect(resolveLens(withLens(), record, cycle)[0].status).toBe('missing');
  }
});

test("another source's record is stale, and shows no number", () => {
  expect(resolveLens(withLens(), { ...recordOf(1), source: 'other' }, 0)).toEqual([
    { node: 'n1', path: [], status: 'stale' },
  ]);
});

test('an artifact without a lens has no readings', () => {
  expect(resolveLens(grown(0), recordOf(1), 0)).toEqual([]);
});
