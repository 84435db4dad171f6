import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalize } from '@counterfoil/canonical-json';
import { OPERATION_SIGNATURES } from '@counterfoil/schemas';
import { QuinelingError, Runtime } from '../../src/index.js';
import { bool, input, list, num, plan, record, refusalOf, step, text, total } from './plans.js';

const scale = Number(process.env.FUZZ_SCALE ?? 1);
const check = (numRuns, ...args) =>
  fc.assert(fc.property(...args), { seed: 5, numRuns: numRuns * scale });

/** For each operation: the sorts of node that it reads, its parameters, and the sort that it gives. */
const MOVES = {
  sum: [['list'], {}, 'number'],
  mean: [['list'], {}, 'number'],
  min: [['list'], {}, 'number'],
  max: [['list'], {}, 'number'],
  weightedMean: [['weights', 'weights'], {}],
  length: [['text'], {}],
  map: [['list'], { kind: 'multiply', factor: -0.5 }, 'list'],
  sort: [['list'], { descending: true }, 'list'],
  dedupe: [['list'], {}, 'list'],
  filter: [['list'], { operator: 'gt', value: 0 }],
  compare: [['number'], { operator: 'lte', value: 3 }, 'flag'],
  choose: [['flag', 'number', 'number'], {}, 'number'],
  get: [['split'], { path: 'remaining' }, 'number'],
  clamp: [['number'], { min: -1, max: 9 }, 'number'],
  budget: [['pool', 'pool'], {}, 'split'],
  action: [['flag', 'list'], { allowed: true, action: 'pay' }],
  report: [['text', 'number'], { labels: ['b', 'a'] }],
  bfs: [['roads', 'outcomes'], { start: 'a', goal: 'c' }],
  allocate: [['pool', 'rows'], {}, 'split'],
  schedule: [['rows'], {}],
  consensus: [['rows'], { required: 2 }],
  retry: [['outcomes'], { maxAttempts: 3 }],
  evidence: [['rows'], {}],
  pluck: [['rows'], { path: 'amount' }, 'list'],
  arithmetic: [['number', 'number'], { operator: 'sub' }, 'number'],
  compareValues: [['number', 'number'], { operator: 'gt' }, 'flag'],
  all: [['flag', 'flag'], {}, 'flag'],
  any: [['flag'], {}, 'flag'],
};

const some = (item) => fc.array(item, { minLength: 1, maxLength: 5 });
const number = fc.double({ min: -1e6, max: 1e6, noNaN: true });
const name = fc.constantFrom('a', 'b', 'c', 'toString');
const DATA = {
  number: [number, num('L')],
  pool: [fc.nat(99), num('L')],
  flag: [fc.boolean(), bool],
  text: [fc.string({ unit: 'binary' }), text],
  list: [some(number), list(num('L'))],
  weights: [some(fc.integer({ min: 1, max: 9 })), list(num())],
  outcomes: [some(fc.constantFrom('retry', 'ok', 'unknown')), list(text)],
  roads: [fc.record({ a: some(name), b: some(name) }), record({ a: list(text), b: list(text) })],
  rows: [
    some(
      fc.record({
        amount: fc.nat(50),
        duration: fc.nat(9),
        source: name,
        choice: name,
        claim: name,
        value: fc.boolean(),
      }),
    ).map((rows) =>
      rows.map((row, i) => ({ ...row, id: `r${i}`, depends: i ? [`r${i >> 1}`] : [] })),
    ),
    list(
      record({
        id: text,
        depends: list(text),
        amount: num('L'),
        duration: num('s'),
        source: text,
        choice: text,
        claim: text,
        value: bool,
      }),
    ),
  ],
};

const intents = fc
  .tuple(
    fc.record(Object.fromEntries(Object.entries(DATA).map(([id, [values]]) => [id, values]))),
    fc.array(fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat()), {
      minLength: 1,
      maxLength: 15,
      size: 'max',
    }),
  )
  .map(([values, moves]) => {
    const made = {
      split: ['split'],
      ...Object.fromEntries(Object.keys(DATA).map((id) => [id, [id]])),
    };
    const steps = [step('split', 'budget', ['pool', 'pool'])];
    moves.forEach(([op, pick], index) => {
      const [ports, params, gives] = MOVES[op];
      steps.unshift(
        step(
          `s${index}`,
          op,
          ports.map((sort, port) => made[sort][(pick >> (4 * port)) % made[sort].length]),
          params,
        ),
      );
      made[gives]?.push(`s${index}`);
    });
    const read = new Set(steps.flatMap(({ inputs }) => inputs));
    const inputs = Object.keys(DATA)
      .filter((id) => read.has(id))
      .map((id) => input(id, values[id], DATA[id][1]));
    return plan(
      inputs,
      steps,
      steps.map(({ id }) => id).filter((id) => !read.has(id)),
    );
  });

/** Runs `attempt`, which may only succeed or throw a `QuinelingError`. */
function tolerate(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof QuinelingError)) throw error;
    return undefined;
  }
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, 1e308, -1, 'literal', 'action', 'rows', 'constructor', [], {}),
);

/** Replaces one member of `root`, at any depth. */
function mutate(root, pick, value) {
  const places = [];
  const visit = (parent) => {
    for (const key of Object.keys(parent)) {
      places.push([parent, key]);
      if (typeof parent[key] === 'object' && parent[key] !== null) visit(parent[key]);
    }
  };
  const copy = JSON.parse(JSON.stringify(root));
  visit(copy);
  const [parent, key] = places[pick % places.length];
  if (value === undefined) delete parent[key];
  else parent[key] = value;
  return copy;
}

test('the generator uses every operation', () => {
  expect(Object.keys(MOVES).sort()).toEqual(Object.keys(OPERATION_SIGNATURES).sort());
});

test('a valid intent compiles, runs, emits its source, and is recovered in all three ways', () => {
  check(40, intents, fc.integer({ min: 1, max: 8 }), (intent, repeats) => {
    const runtime = new Runtime();
    const { id, source, graph, program, harmonics, colors } = runtime.compile(intent, { repeats });
    const run = runtime.run(id);
    expect(run.result.emitted).toEqual([source]);
    expect(canonicalize(program)).toBe(source);
    expect(run.result.steps).toBe(14 + repeats * (2 + graph.nodes.length));
    expect(runtime.reproduce(id, run.id).record.parentRecordId).toBe(run.id);
    for (const recovery of [{ source }, { harmonics }, { colors }]) {
      expect(new Runtime().recover(recovery).id).toBe(id);
    }
  });
});

test('a mangled intent is refused with diagnostics, or else runs', () => {
  check(400, intents, fc.nat(), junk, (intent, pick, value) => {
    const runtime = new Runtime();
    const artifact = tolerate(() => runtime.compile(mutate(intent, pick, value)));
    if (artifact) expect(runtime.run(artifact.id).result.emitted).toEqual([artifact.source]);
    else
      expect(refusalOf(() => runtime.compile(mutate(intent, pick, value))).diagnostics).not.toEqual(
        [],
      );
  });
});

test('a source with a mangled graph is refused, or else runs and is drawn', () => {
  check(200, intents, fc.nat(), junk, (intent, pick, value) => {
    const { source, graph } = new Runtime().compile(intent);
    const mangled = source.replaceAll(canonicalize(graph), () =>
      JSON.stringify(mutate(graph, pick, value)),
    );
    const runtime = new Runtime();
    const artifact = tolerate(() => runtime.recover({ source: mangled }));
    if (!artifact) return;
    expect(runtime.run(artifact.id).result.emitted).toEqual([artifact.source]);
    expect(runtime.frame(artifact.id, 1, { budget: 4000 }).points.every(Number.isFinite)).toBe(
      true,
    );
  });
});

test.each(['program', 'harmonics', 'colors'])(
  'any change to one part of the %s is refused',
  (kind) => {
    const intact = new Runtime().compile(total())[kind];
    check(100, fc.nat(), fc.oneof(junk, fc.nat(256)), (pick, value) => {
      const damaged = mutate(intact, pick, value);
      fc.pre(JSON.stringify(damaged) !== JSON.stringify(intact));
      const recovery =
        kind === 'program' ? { source: JSON.stringify(damaged) } : { [kind]: damaged };
      expect(refusalOf(() => new Runtime().recover(recovery)).code).toBe('invalid-source');
    });
  },
);

test('any thought gets a status, with spans inside it, and a supported one runs', () => {
  const fixed =
    '| | | sum mean min length square multiply clamp filter compare sort desc dedupe get pluck report simulate gt eq a a.b L m^2 1 0 1e999 "a" " [ ] { } [] [1,2] [{"a":1}] {"a":["b"]} {"__proto__":1} null weighted weights allocate to route in blocked schedule consensus required evidence claim retry max budget for plan {"format":1} forever';
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...fixed.split(' ')) },
    { weight: 1, arbitrary: fc.oneof(fc.json({ maxDepth: 3 }), fc.string({ unit: 'binary' })) },
  );
  const start = fc.oneof(
    fc.constantFrom('', '[3,1] |', '[{"a":1}] |', 'route a to b in {"a":["b"]} blocked [] |'),
    fc.json({ maxDepth: 3 }),
  );
  check(3000, start, fc.array(word, { maxLength: 5 }), (first, rest) => {
    const thought = [first, ...rest].join(' ');
    const runtime = new Runtime();
    const { artifact, diagnostics, sourceMap } = runtime.create(thought);
    expect(diagnostics.length === 0).toBe(artifact !== undefined);
    for (const { span } of [...diagnostics, ...sourceMap]) {
      expect(span.start <= span.end && span.end <= thought.length).toBe(true);
    }
    if (artifact) runtime.run(artifact.id);
  });
});
