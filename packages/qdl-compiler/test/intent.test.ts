import { digest } from '@counterfoil/canonical-json';
import { expect, test } from 'vitest';
import { checkIntent, compileIntent } from '../src/index.js';
import { amount, amounts, flag, faultsOf, intentOf, outputOf } from './plans.js';

const diagnosticsOf = (...args) => faultsOf(() => checkIntent(intentOf(...args))).slice(1);
const pay = ['action', ['ok', 'x'], { allowed: true, action: 'pay' }];

test('every independent fault is reported, and none that only follows from another', () => {
  expect(
    diagnosticsOf(
      {
        usd: amount(1, 'USD'),
        eur: amount(1, 'EUR'),
        none: amounts([]),
        odd: amount(1, 'm^'),
        spare: flag(true),
      },
      {
        a: ['arithmetic', ['usd', 'eur'], { operator: 'add' }],
        b: ['mean', ['none']],
        c: ['clamp', ['odd'], { min: 0 }],
        d: ['fetch', ['usd']],
        e: ['sum', ['f']],
        f: ['sum', ['e']],
        out: ['report', ['a', 'b', 'c', 'd', 'e'], { labels: ['a', 'b', 'c', 'd', 'e'] }],
      },
    ).sort(),
  ).toEqual([
    'cycle $.steps[4]',
    'cycle $.steps[5]',
    'disconnected $.inputs[4]',
    'parameter $.steps[2].params.max',
    'refinement $.steps[1]',
    'unit $.inputs[3].type',
    'unit-type $.steps[0]',
    'unsupported $.steps[3].op',
  ]);
});

test.each([
  ['reference $.steps[0].inputs[0]', { x: amounts([]) }, { r: ['sum', ['y']] }],
  ['ports $.steps[0].inputs', { x: amounts([]) }, { r: ['sum', ['x', 'x']] }],
  ['unsafe-key $.inputs[0].id', { constructor: flag(true) }, {}],
  ['type $.inputs[0].value[1]', { x: amounts([1, '2']) }, {}],
  ['finite $.inputs[0].value', { x: amount(NaN) }, {}],
  ['parameter $.steps[0].params', { x: amounts([]) }, { r: ['sum', ['x'], null] }],
  [
    'eager-effect $.steps[1]',
    { ok: flag(true), x: amount(1) },
    { a: pay, r: ['choose', ['ok', 'a', 'a']] },
  ],
  [
    'refinement $.steps[2]',
    { ok: flag(true), x: amounts([]) },
    { a: pay, p: ['get', ['a'], { path: 'payload' }], r: ['mean', ['p']] },
  ],
  [
    'refinement $.steps[0]',
    { x: amount(0) },
    { r: ['arithmetic', ['x', 'x'], { operator: 'div' }] },
  ],
  [
    'finite $.steps[0]',
    { x: amounts([0, 0]), w: amounts([1e308, 1e308]) },
    { r: ['weightedMean', ['x', 'w']] },
  ],
  [
    'unit-type $.steps[0]',
    { a: amount(1, 'L'), b: amount(1, 'mL') },
    { r: ['compareValues', ['a', 'b'], { operator: 'eq' }] },
  ],
  ['type $.steps[0]', { x: amount(1) }, { r: ['all', ['x']] }],
  ['path $.steps[0]', { x: amounts([]) }, { r: ['pluck', ['x'], { path: 'toString' }] }],
])('%s', (expected, data, operations) => {
  expect(diagnosticsOf(data, operations)).toEqual([expected]);
});

test.each([
  ['add', 'USD', 8, 'USD'],
  ['sub', 'USD', 4, 'USD'],
  ['min', 'USD', 2, 'USD'],
  ['max', 'USD', 6, 'USD'],
  ['mul', 'h^-1*one', 12, 'USD*h^-1'],
  ['div', 'USD', 3, 'one'],
  ['div', 'h^2', 3, 'USD*h^-2'],
])('6 USD %s 2 %s is %d %s', (operator, unit, value, resultUnit) => {
  const intent = intentOf(
    { a: amount(6, 'USD'), b: amount(2, unit) },
    { r: ['arithmetic', ['a', 'b'], { operator }] },
  );
  expect([outputOf(intent), checkIntent(intent).types.r.unit]).toEqual([value, resultUnit]);
});

test.each([
  ['all', false],
  ['any', true],
])('%s of a true and a false comparison is %s', (op, result) => {
  const operations = {
    r: [op, ['less', 'same']],
    less: ['compareValues', ['a', 'b'], { operator: 'lt' }],
    same: ['compareValues', ['a', 'b'], { operator: 'eq' }],
  };
  expect(outputOf(intentOf({ a: amount(1), b: amount(2) }, operations, ['r']))).toBe(result);
});

const chain = (length, make) =>
  Object.fromEntries(Array.from({ length }, (_, i) => [`n${i + 1}`, make(`n${i}`)]));
const doubled = (id) => ['report', [id, id], { labels: ['a', 'b'] }];

test('64 nodes and 24 levels are the most', () => {
  const sorts = (length) =>
    diagnosticsOf(
      { n0: amounts([]) },
      chain(length, (id) => ['sort', [id]]),
    );
  const levels = (length) =>
    diagnosticsOf(
      { n0: flag(true) },
      chain(length, (id) => ['report', [id], { labels: ['a'] }]),
    );
  expect([sorts(63), sorts(64)]).toEqual([[], ['limit $']]);
  expect([levels(24), levels(25)]).toEqual([[], [expect.stringMatching(/^limit \$.steps\[24\]/)]]);
});

test('a value or a type that doubles at each step is refused', () => {
  expect(diagnosticsOf({ n0: flag(true) }, chain(63, doubled))[0]).toMatch(/^limit .*result/);
  const fields = Object.fromEntries(
    Array.from({ length: 500 }, (_, i) => [`f${i}`, { kind: 'null' }]),
  );
  const empty = [[], { kind: 'array', element: { kind: 'record', fields } }];
  expect(diagnosticsOf({ n0: empty }, chain(63, doubled))).toEqual(['limit $.steps[6]']);
  let shared = [1];
  for (let level = 0; level < 20; level++) shared = Array(500).fill(shared);
  expect(diagnosticsOf({ x: amounts(shared) }, {})).toEqual(['limit $']);
});

test("the default seed is the start of the graph's digest", () => {
  const { design, ...graph } = compileIntent(intentOf({ x: flag(true) }, {}), { seed: undefined })
    .program.graph;
  expect(design.anatomy.seed).toBe(Buffer.from(digest(graph), 'hex').readUInt32BE());
});

test('a lens must be bound to nodes of the graph', () => {
  const lens = {
    kind: 'scalar',
    id: 'a',
    label: 'A',
    unit: '',
    domain: [0, 1],
    bindings: [{ node: 'y', path: [] }],
  };
  expect(faultsOf(() => compileIntent(intentOf({ x: amount(1) }, {}), { lens }))).toEqual([
    'invalid-input',
    'reference $.options.lens.bindings[0].node',
  ]);
});

test('an unused input is reported beside a misspelt reference that cannot explain it', () => {
  const faults = diagnosticsOf({ x: amounts([]), spare: flag(true) }, { r: ['sum', ['y']] });
  expect(faults).toContain('reference $.steps[0].inputs[0]');
  expect(faults).toContain('disconnected $.inputs[1]');
});
