import { describe, expect, test } from 'vitest';
import { Runtime } from '../../src/index.js';
import { snapshotBytes } from '../../src/store/snapshot.js';
import { compileIntent } from '@counterfoil/qdl-compiler';
import { input, outputsOf, plan, refusalOf, step, text, total } from './plans.js';

const codeOf = (attempt) => refusalOf(attempt).code;
const idOf = (intent, options) => new Runtime().compile(intent, options).id;
const words = (length) => plan([input('words', 'x'.repeat(length), text)]);

test('a program is compiled, run, revised, recovered and reproduced', () => {
  const runtime = new Runtime();
  const options = { seed: 42, repeats: 1 };
  const artifact = runtime.dispatch({ operation: 'compile', intent: total(), options });
  const run = runtime.dispatch({ operation: 'run', artifactId: artifact.id });
  expect(outputsOf(run)).toEqual([[12]]);
  expect(artifact.contract.sourceBytes).toBe(Buffer.byteLength(artifact.source));

  const response = runtime.exchange({
    operation: 'frame',
    artifactId: artifact.id,
    phase: 0,
    options: { budget: 4000, crests: 2 },
  });
  expect(response).toMatchObject({ operation: 'frame', result: { nodeIds: ['volumes', 'total'] } });

  const changed = runtime.compile(total([3, 5, 7]), options);
  expect(outputsOf(runtime.run(changed.id))).toEqual([[15]]);
  expect(codeOf(() => runtime.reproduce(changed.id, run.id))).toBe('stale-record');

  const child = runtime.reproduce(artifact.id, run.id);
  expect(child.artifact).toEqual(artifact);
  expect(child.record).toEqual({ ...run, id: child.record.id, parentRecordId: run.id });
  expect(child.record.id).not.toBe(run.id);

  const fresh = new Runtime();
  expect(codeOf(() => fresh.run(artifact.id))).toBe('unknown-artifact');
  fresh.recover({ source: artifact.source });
  expect(codeOf(() => fresh.reproduce(artifact.id, run.id))).toBe('unknown-record');
});

describe('companions', () => {
  test('a recovered program gains its first, and keeps its records and earlier snapshots', () => {
    const runtime = new Runtime({ maxArtifacts: 1 });
    const recovered = runtime.recover({ source: new Runtime().compile(total()).source });
    const run = runtime.run(recovered.id);
    expect(runtime.compile(total())).toMatchObject({ id: recovered.id, intent: total() });
    expect(recovered).not.toHaveProperty('intent');
    expect(runtime.recover({ source: recovered.source }).intent).toEqual(total());
    expect(runtime.reproduce(recovered.id, run.id).artifact.intent).toEqual(total());
  });

  test('the same intent keeps the first source map', () => {
    const runtime = new Runtime();
    const { artifact } = runtime.create('[1,2] L | sum');
    expect(runtime.compile(artifact.intent).sourceMap).toEqual(artifact.sourceMap);
  });

  test.each([{ thought: 'Other words' }, { assumptions: [] }])('%j conflicts', (change) => {
    const runtime = new Runtime();
    const artifact = runtime.compile(total());
    expect(codeOf(() => runtime.compile({ ...total(), ...change }))).toBe('metadata-conflict');
    expect(runtime.inspect(artifact.id)).toEqual(artifact);
  });
});

test('changing an argument or a result changes nothing stored', () => {
  const wreck = (value) => {
    if (typeof value !== 'object' || value === null) return;
    for (const key of Object.keys(value)) {
      wreck(value[key]);
      value[key] = 'wrecked';
    }
  };
  const runtime = new Runtime();
  const intent = total();
  const lens = {
    kind: 'scalar',
    id: 'a',
    label: 'A',
    unit: 'L',
    domain: [0, 9],
    bindings: [{ node: 'total', path: [] }],
  };
  const artifact = runtime.compile(intent, { lens });
  const run = runtime.run(artifact.id);
  const created = runtime.create('[1] | sum');
  const before = structuredClone({ artifact, run, created: created.artifact });
  [intent, lens, runtime.reproduce(artifact.id, run.id), artifact, run, created].forEach(wreck);
  expect(artifact.colors).toBe('wrecked');
  expect(runtime.inspect(before.artifact.id)).toEqual(before.artifact);
  expect(runtime.inspect(before.created.id)).toEqual(before.created);
  expect(runtime.reproduce(before.artifact.id, before.run.id).record.result).toEqual(
    before.run.result,
  );
  expect(Reflect.ownKeys(runtime)).toEqual([]);
});

describe('a refusal leaves the stores as they were', () => {
  const cyclic = [];
  cyclic.push(cyclic);
  const getter = {
    get a() {
      return expect.unreachable('A getter ran');
    },
  };
  const withValue = (value) => ({ ...total(), inputs: [{ ...total().inputs[0], value }] });

  test.each([
    ['a getter', 'invalid-intent', (r) => r.compile(withValue(getter))],
    ['a cycle', 'invalid-intent', (r) => r.compile(withValue(cyclic))],
    ['a sparse array', 'invalid-intent', (r) => r.compile(withValue(new Array(2)))],
    [
      'a date',
      'invalid-intent',
      (r) => r.dispatch({ operation: 'compile', intent: withValue(new Date()) }),
    ],
    [
      '513 entries',
      'invalid-intent',
      (r) => r.dispatch({ operation: 'compile', intent: total(Array(513).fill(1)) }),
    ],
    ['no intent', 'invalid-intent', (r) => r.compile(null)],
    [
      'a large source',
      'source-budget',
      (r) =>
        r.compile(
          plan(
            ['a', 'b'].map((id) => input(id, 'x'.repeat(16_384), text)),
            [],
            ['a', 'b'],
          ),
        ),
    ],
    ['nine repeats', 'invalid-input', (r) => r.create('1', { repeats: 9 })],
    ['null options', 'invalid-input', (r) => r.compile(total(), null)],
    ['a getter in a request', 'invalid-input', (r) => r.dispatch(getter)],
    ['an inherited operation', 'invalid-input', (r) => r.dispatch({ operation: 'toString' })],
    [
      'an unknown field',
      'invalid-input',
      (r) => r.dispatch({ operation: 'create', thought: '1', x: 1 }),
    ],
    ['a missing field', 'invalid-input', (r) => r.dispatch({ operation: 'compile' })],
    ['a long thought', 'invalid-input', (r) => r.create('1'.padEnd(16_385))],
    ['an id that is no string', 'invalid-input', (r) => r.run({})],
    ['two encodings', 'invalid-input', (r) => r.recover({ source: '[]', colors: {} })],
    ['a getter in a genome', 'invalid-source', (r) => r.recover({ colors: getter })],
  ])('%s', (_, code, attempt) => {
    const runtime = new Runtime({ maxArtifacts: 1, maxRecords: 1 });
    const error = refusalOf(() => attempt(runtime));
    expect(JSON.parse(JSON.stringify(error))).toMatchObject({ code, path: error.path });
    expect(outputsOf(runtime.run(runtime.compile(total([1])).id))).toEqual([[1]]);
  });

  test('full stores evict nothing', () => {
    const runtime = new Runtime({ maxArtifacts: 1, maxRecords: 1 });
    const artifact = runtime.compile(total());
    const run = runtime.run(artifact.id);
    expect(codeOf(() => runtime.compile(total([1])))).toBe('resource-limit');
    expect(codeOf(() => runtime.inspect(idOf(total([1]))))).toBe('unknown-artifact');
    expect(codeOf(() => runtime.run(artifact.id))).toBe('resource-limit');
    expect(codeOf(() => runtime.reproduce(artifact.id, run.id))).toBe('resource-limit');
    expect(runtime.compile(total())).toEqual(artifact);
  });

  test('a record over 2 MiB takes no place', () => {
    const wide = plan(
      words(16_000).inputs,
      Array.from({ length: 16 }, (_, i) => step(`n${i}`, 'length', ['words'])),
      Array.from({ length: 16 }, (_, i) => `n${i}`),
    );
    const runtime = new Runtime({ maxRecords: 1 });
    expect(codeOf(() => runtime.run(runtime.compile(wide, { repeats: 8 }).id))).toBe(
      'resource-limit',
    );
    expect(outputsOf(runtime.run(runtime.compile(wide).id))[0]).toHaveLength(16);
  });

  test('records stop at 64 MiB in all', () => {
    const runtime = new Runtime({ maxRecords: 4096 });
    const { id } = runtime.compile(words(16_000), { repeats: 8 });
    const fit = Math.floor((64 * 2 ** 20) / Buffer.byteLength(JSON.stringify(runtime.run(id))));
    for (let count = 1; count < fit; count++) runtime.run(id);
    expect(codeOf(() => runtime.run(id))).toBe('resource-limit');
  });

  test('artifacts stop at 32 MiB in all, counted as their JSON', () => {
    const runtime = new Runtime({ maxArtifacts: 1024 });
    const odd = plan([input('words', 'é "水" 🌱\n', text)]);
    expect(snapshotBytes(compileIntent(odd))).toBe(
      Buffer.byteLength(JSON.stringify(new Runtime().compile(odd))),
    );
    let bytes = 0;
    let seed = 0;
    while ((bytes += snapshotBytes(compileIntent(words(16_000), { seed }))) <= 32 * 2 ** 20) {
      runtime.compile(words(16_000), { seed: seed++ });
    }
    expect(codeOf(() => runtime.compile(words(16_000), { seed }))).toBe('resource-limit');
  });

  test.each([{ maxArtifacts: 0 }, { maxArtifacts: 1025 }, { maxRecords: 4097 }, { other: 1 }])(
    'the constructor refuses %j',
    (options) => {
      expect(codeOf(() => new Runtime(options))).toBe('invalid-input');
    },
  );
});

describe('propose', () => {
  const supported = {
    status: 'supported',
    intent: total(),
    diagnostics: [],
    assumptions: [],
    sourceMap: [],
  };
  const answering = (answer) => ({ propose: async () => answer });

  test('compiles a supported answer and passes on an unresolved one', async () => {
    const sourceMap = [{ nodeId: 'total', clause: 'Add', span: { start: 0, end: 3 } }];
    const { artifact } = await new Runtime().propose(
      'Add',
      answering({ ...supported, sourceMap }),
      { seed: 1 },
    );
    expect(artifact).toMatchObject({ id: idOf(total(), { seed: 1 }), sourceMap });
    const unclear = new Runtime().parse('Add');
    expect(await new Runtime().propose('Add', answering(unclear))).toEqual(unclear);
  });

  test('needs only a status and an intent, whose assumptions it keeps', async () => {
    const intent = { ...total(), assumptions: ['All in litres.'] };
    const created = await new Runtime().propose('Add', answering({ status: 'supported', intent }));
    expect(created).toMatchObject({ diagnostics: [], assumptions: ['All in litres.'] });
    expect(created.artifact.sourceMap).toEqual(new Runtime().compile(intent).sourceMap);
    expect(await new Runtime().propose('Add', answering({ status: 'clarify' }))).toEqual({
      status: 'clarify',
      diagnostics: [],
      assumptions: [],
      sourceMap: [],
    });
  });

  test.each([
    ['invalid-intent', { intent: total(['a']) }],
    ['invalid-input', { intent: undefined }],
    ['invalid-input', { status: 'clarify' }],
    ['invalid-input', { diagnostics: [{ code: 1 }] }],
    ['invalid-input', { sourceMap: [{ nodeId: 'other', clause: '' }] }],
    ['invalid-input', { sourceMap: [{ nodeId: 'total', clause: '', span: { start: 0, end: 4 } }] }],
  ])('refuses with %s: %j', async (code, change) => {
    await expect(
      new Runtime().propose('Add', answering({ ...supported, ...change })),
    ).rejects.toMatchObject({ code });
  });

  test('is cancelled though the provider ignores the signal, and admits nothing late', async () => {
    const runtime = new Runtime();
    const controller = new AbortController();
    let answer, given;
    const late = new Promise((resolve) => (answer = resolve));
    const provider = { propose: (_, { signal }) => ((given = signal), late) };
    const pending = runtime.propose('Add', provider, {}, controller.signal);
    controller.abort();
    await expect(pending).rejects.toMatchObject({ code: 'cancelled' });
    answer(supported);
    await new Promise(setImmediate);
    expect(given).toBe(controller.signal);
    expect(codeOf(() => runtime.inspect(idOf(total())))).toBe('unknown-artifact');
  });

  test("passes on the provider's error, and asks nothing once aborted", async () => {
    const error = new Error('429');
    const provider = { propose: () => Promise.reject(error) };
    await expect(new Runtime().propose('Add', provider)).rejects.toBe(error);
    let asked = false;
    const watched = { propose: () => (asked = true) };
    await expect(
      new Runtime().propose('Add', watched, {}, AbortSignal.abort()),
    ).rejects.toMatchObject({ code: 'cancelled' });
    expect(asked).toBe(false);
  });
});
