import { CounterfoilError } from '@counterfoil/canonical-json';
import { describe, expect, test } from 'vitest';
import {
  argsOf,
  buildReceipt,
  diffTraces,
  digest,
  generateKeyPair,
  readBundle,
  RunHost,
  signReceipt,
  TraceError,
  verifyBundle,
  verifyTrace,
  withhold,
} from '../src/index.js';
import { digestsOf } from '../src/trace/digests.js';
import { delay, drive, failure, record, seeded, viaJson } from './support/runs.js';
import { recordSample, replaySample, sampleProgram } from './support/sample-run.js';

const finished = await recordSample();
const { trace } = finished;
const { privateKey, publicKey: publicKeys } = await generateKeyPair();
const bundle = { trace, signedReceipt: await signReceipt(buildReceipt(finished), privateKey) };
const file = JSON.stringify(bundle);
const faultOf = (run) => failure((async () => run())());

function* pathsOf(value, path = []) {
  yield path;
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) yield* pathsOf(value[key], [...path, key]);
}

/** A copy of `value` with what is at `path` changed, or removed if `change` gives nothing. */
function edit(value, path, change) {
  const box = [viaJson(value)];
  const keys = [0, ...path];
  const key = keys.pop();
  const container = keys.reduce((inner, step) => inner[step], box);
  const changed = change(container[key]);
  if (changed !== undefined) container[key] = changed;
  else if (Array.isArray(container)) container.splice(key, 1);
  else delete container[key];
  return box[0];
}

const nudge = (value) => {
  if (typeof value === 'string') return value.slice(0, -1) + (value.endsWith('1') ? '2' : '1');
  if (typeof value === 'number') return value + 1;
  if (Array.isArray(value)) return [...value, value.at(-1) ?? 0];
  return typeof value === 'object' && value !== null ? { ...value, added: 1 } : !value;
};

describe('verifyBundle', () => {
  test('makes each check that it is given the means for', async () => {
    expect(await verifyBundle(bundle, { publicKeys, replay: replaySample })).toEqual({
      integrity: 'passed',
      signature: 'passed',
      replay: 'passed',
      reasons: [],
      withheld: [],
      receipt: buildReceipt(finished),
    });
    expect(await verifyBundle(bundle)).toMatchObject({
      integrity: 'passed',
      signature: 'not-checked',
      replay: 'not-checked',
      reasons: [{ code: 'no-keys' }, { code: 'no-code' }],
    });
  });

  test('a wrong key, a stripped receipt, changed code and a replay that did nothing each fail', async () => {
    const wrongKey = await verifyBundle(bundle, {
      publicKeys: (await generateKeyPair()).publicKey,
      replay: async () => {},
    });
    expect(wrongKey).toMatchObject({
      signature: 'failed',
      replay: 'failed',
      reasons: [{ code: 'unknown-key' }, {}],
    });
    const changed = await verifyBundle(
      { trace },
      { publicKeys, replay: (given) => replaySample(given, '/other') },
    );
    expect(changed).toMatchObject({
      signature: 'failed',
      replay: 'failed',
      reasons: [{}, { code: 'call-mismatch' }],
    });
  });

  test('changing, removing or adding any field fails', async () => {
    for (const path of pathsOf(trace)) {
      for (const change of [nudge, () => undefined]) {
        const { integrity, reasons } = await verifyBundle({ trace: edit(trace, path, change) });
        expect([path, integrity]).toEqual([path, 'failed']);
        expect(['malformed', 'digest-mismatch', 'unknown-version']).toContain(reasons[0].code);
      }
    }
    expect((await verifyBundle({ ...bundle, note: 1 })).reasons[0]).toMatchObject({
      code: 'malformed',
    });
  });

  test('an edited body is named by its crossing, and replay refuses the trace', async () => {
    const edited = edit(trace, ['calls', 1, 'response', 'id', 'v'], () => '8');
    const fault = {
      name: 'TraceError',
      code: 'digest-mismatch',
      seq: 1,
      path: '$.calls[1].response',
    };
    expect(await faultOf(() => verifyTrace(edited))).toMatchObject(fault);
    expect(await faultOf(() => new RunHost({ mode: 'replay', trace: edited }))).toMatchObject(
      fault,
    );
  });

  test.each([
    ['its times', { calls: trace.calls.map((call) => ({ ...call, ms: call.ms + 1 })) }],
    ['its order', { deliveries: trace.deliveries.with(-1, 0) }],
    ['all its calls', { calls: [], deliveries: [], pieces: undefined }],
  ])(
    'a trace that is sealed afresh after an edit of %s fails against its receipt',
    async (_name, changes) => {
      const forged = viaJson({ ...trace, ...changes, ...digestsOf({ ...trace, ...changes }) });
      verifyTrace(forged);
      expect(await verifyBundle({ ...bundle, trace: forged }, { publicKeys })).toMatchObject({
        integrity: 'failed',
        signature: 'failed',
      });
    },
  );
});

describe('readBundle', () => {
  test('reads a file as people save it, and a bare trace', () => {
    expect(
      readBundle(`\ufeff${JSON.stringify(bundle, null, '\t').replaceAll('\n', '\r\n')}\r\n`),
    ).toEqual(bundle);
    expect(readBundle(JSON.stringify(trace))).toEqual({ trace });
  });

  test('a file that is cut off anywhere says so', async () => {
    for (let length = 0; length < file.length; length += 7) {
      expect(await faultOf(() => readBundle(file.slice(0, length)))).toMatchObject({
        code: 'cut-off',
      });
    }
  });

  test.each([
    ['not-json', '<html>'],
    ['not-json', '{"a":}'],
    ['malformed', '[]'],
    ['malformed', '{}'],
    ['unknown-version', JSON.stringify({ trace: { ...trace, v: 2, more: 1 } })],
  ])('says %s of text number %#', async (code, text) => {
    expect(await faultOf(() => readBundle(text))).toMatchObject({ name: 'TraceError', code });
  });
});

describe('fuzzing', () => {
  const ROUNDS = process.env.SOAK ? 20_000 : 400;
  const deep = JSON.parse(`${'['.repeat(600)}${']'.repeat(600)}`);
  const JUNK = [
    undefined,
    null,
    -1,
    0,
    1,
    3,
    1e99,
    '',
    '\ud800',
    'ok',
    'fetch',
    'read',
    'pending',
    true,
    [],
    {},
    [[]],
    deep,
    { $cf: 'Piece', v: 'x' },
    { $cf: 'Date' },
    JSON.parse('{"__proto__":1}'),
  ];
  const random = seeded(1);
  const pick = (items) => items[Math.floor(random() * items.length)];

  test('damaged text throws only a TraceError', () => {
    for (let round = 0; round < ROUNDS; round++) {
      const at = Math.floor(random() * file.length);
      const text =
        file.slice(0, at) +
        pick(['', '"', '{', ']', '\\', '\0', '9', ',']) +
        file.slice(at + pick([0, 1, 1, 50]));
      try {
        verifyTrace(readBundle(text).trace);
      } catch (error) {
        expect(error).toBeInstanceOf(TraceError);
      }
    }
  });

  test('a damaged trace that is sealed afresh throws only our errors, and never hangs', async () => {
    const paths = [...pathsOf(trace)];
    const reseal = (damaged) => {
      try {
        for (const call of damaged.calls) {
          for (const body of ['args', 'response', 'detail'])
            if (body in call) call[`${body}Digest`] = digest(call[body]);
        }
        return { ...damaged, ...digestsOf(damaged) };
      } catch {
        return damaged;
      }
    };
    for (let round = 0; round < ROUNDS; round++) {
      const damaged = reseal(edit(trace, pick(paths), () => structuredClone(pick(JUNK))));
      try {
        verifyTrace(damaged);
        diffTraces(trace, withhold(damaged, []));
        await drive(new RunHost({ mode: 'replay', trace: damaged, stallMs: 2 }), sampleProgram);
      } catch (error) {
        if (!(error instanceof CounterfoilError)) throw error;
      }
    }
  }, 900_000);
});

describe('withhold', () => {
  const puts = trace.calls.filter(({ name }) => name === 'put').map(({ seq }) => seq);

  test('the rest still verifies, the verdict lists what is gone, and replay refuses', async () => {
    const shown = viaJson(withhold(withhold(trace, [puts[0]]), ['input']));
    expect(JSON.stringify(shown)).not.toContain('b 😀');
    expect([argsOf(shown, puts[0]), argsOf(shown, puts[1])]).toEqual([
      undefined,
      argsOf(trace, puts[1]),
    ]);
    expect(
      await verifyBundle({ ...bundle, trace: shown }, { publicKeys, replay: replaySample }),
    ).toMatchObject({
      integrity: 'passed',
      signature: 'passed',
      replay: 'failed',
      withheld: ['input', puts[0]],
      reasons: [{ code: 'withheld' }],
    });
    expect(await failure(replaySample(shown))).toMatchObject({ code: 'withheld' });
  });

  test('a body cannot be dropped unlisted, or listed and then forged', async () => {
    const shown = withhold(trace, [0]);
    for (const edited of [
      edit(shown, ['withheld'], () => undefined),
      edit(shown, ['calls', 0, 'response'], () => 1),
      edit(shown, ['withheld'], () => [0, 99]),
    ]) {
      expect((await verifyBundle({ trace: edited })).integrity).toBe('failed');
    }
    expect(await faultOf(() => withhold(trace, [99]))).toMatchObject({ code: 'invalid-option' });
  });
});

describe('diffTraces', () => {
  const run = async (...steps) =>
    (
      await record(
        async (host) => {
          for (const [name, args = {}, result = 1] of steps)
            await host.call('db', name, args, () => result);
        },
        { keepArgs: true },
      )
    ).trace;

  test('aligns crossings, so that each change is one difference', async () => {
    const a = await run(
      ['get', { id: 1 }],
      ['old'],
      ['get', { id: 2 }],
      ['put', { n: [1] }],
      ['sum', {}, { total: 1 }],
    );
    const b = await run(
      ['get', { id: 0 }],
      ['get', { id: 1 }],
      ['get', { id: 2 }],
      ['put', { n: [2] }],
      ['sum', {}, { total: 2 }],
    );
    expect(diffTraces(a, b)).toEqual([
      { part: 'added', seqB: 0 },
      { part: 'removed', seqA: 1 },
      { part: 'args', seqA: 3, seqB: 3, path: '$.n[0]', a: 1, b: 2 },
      { part: 'response', seqA: 4, seqB: 4, path: '$.total', a: 1, b: 2 },
    ]);
    expect(diffTraces(a, a)).toEqual([]);
  });

  test('shows a swap of sequential calls, and none of overlapping ones', async () => {
    expect(diffTraces(await run(['a'], ['b']), await run(['b'], ['a']))).toEqual([
      { part: 'moved', seqA: 1, seqB: 0 },
    ]);
    const raced = async (slow) =>
      (
        await record((host) =>
          Promise.all(
            ['a', 'b'].map((name) =>
              host
                .call('db', name, 1, () => (name === slow ? delay(20, 1) : 1))
                .then(() => host.call('db', name, 2, () => 2)),
            ),
          ),
        )
      ).trace;
    expect(diffTraces(await raced('a'), await raced('b'))).toEqual([]);
  });
});
