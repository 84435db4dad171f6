import { describe, expect, test, vi } from 'vitest';
import {
  argsOf,
  buildReceipt,
  CapabilityDenied,
  classCodec,
  digest,
  digestArgs,
  inputOf,
  matchesArgs,
  outputOf,
  ReplayDivergence,
  responseOf,
  RunHost,
  verifyTrace,
} from '../src/index.js';
import {
  delay,
  failure,
  never,
  record,
  recorder,
  replay,
  roundTrip,
  viaJson,
} from './support/runs.js';

const echo = (args) => args;

describe('recording', () => {
  test('a run replays with nothing executed, to the same receipt', async () => {
    const execute = vi.fn(async ({ rowId }) => ({ rowId, title: 'Café' }));
    const program = async (host) => {
      const row = await host.call('db', 'getRow', { rowId: 7 }, execute);
      await host.call('db', 'patch', { rowId: row.rowId }, execute);
      return { status: 'patched' };
    };
    const { recorded, replayed, trace } = await roundTrip(program, { subject: { rowId: 7 } });
    expect(execute).toHaveBeenCalledTimes(2);
    expect(replayed.fingerprint).toBe(recorded.fingerprint);
    expect(buildReceipt(replayed, { status: 'patched' })).toEqual(
      buildReceipt(recorded, { status: 'patched' }),
    );
    expect(viaJson(trace)).toStrictEqual(trace);
    expect(trace.calls[0]).toMatchObject({
      seq: 0,
      capability: 'db',
      name: 'getRow',
      argsDigest: digest({ rowId: 7 }),
      response: { rowId: 7, title: 'Café' },
      responseDigest: digest({ rowId: 7, title: 'Café' }),
    });
    expect(trace.calls[0].args).toBeUndefined();
  });

  test('identical runs agree on the fingerprint, whatever their timing, and not on the seal', async () => {
    const run = (slow) =>
      record((host) =>
        Promise.all(
          ['a', 'b'].map(async (branch) => {
            await host.call('db', `${branch}1`, {}, () => (branch === slow ? delay(20, 1) : 1));
            return host.call('db', `${branch}2`, {}, () => 2);
          }),
        ),
      );
    const [one, two] = [await run('a'), await run('b')];
    expect(one.trace.calls[2].name).not.toBe(two.trace.calls[2].name);
    expect(one.fingerprint).toBe(two.fingerprint);
    expect(one.trace.seal).not.toBe(two.trace.seal);
  });

  test('the order of sequential calls is in the fingerprint', async () => {
    const run = (...names) =>
      record(async (host) => {
        for (const name of names) await host.call('db', name, {}, echo);
      });
    expect((await run('check', 'pay')).fingerprint).not.toBe(
      (await run('pay', 'check')).fingerprint,
    );
  });

  test("the program gets the executor's own values, and later changes alter no trace", async () => {
    const host = recorder({ keepArgs: true });
    const [args, row, error] = [{ ids: [1] }, { tags: ['a'] }, new Error('no')];
    const result = host.call('db', 'get', args, (given) => (given === args ? row : null));
    args.ids.push(2);
    expect(await result).toBe(row);
    row.tags.push('b');
    expect(
      await failure(
        host.call('db', 'get', {}, () => {
          throw error;
        }),
      ),
    ).toBe(error);
    const { trace } = await host.finish();
    expect([argsOf(trace, 0), responseOf(trace.calls[0])]).toEqual([{ ids: [1] }, { tags: ['a'] }]);
  });

  test('arguments that cannot be captured are refused with their path, unexecuted', async () => {
    const host = recorder();
    const execute = vi.fn();
    expect(await failure(host.call('db', 'get', { a: [() => 1] }, execute))).toMatchObject({
      path: '$.a[0]',
    });
    expect(await failure(host.call('db', 'get', { map: new WeakMap() }, execute))).toMatchObject({
      path: '$.map',
    });
    expect(execute).not.toHaveBeenCalled();
    await host.call(
      'db',
      'get',
      { id: 1, signal: new AbortController().signal, page: undefined },
      execute,
    );
    expect((await host.finish()).trace.calls.map((call) => call.argsDigest)).toEqual([
      digest({ id: 1 }),
    ]);
  });

  test('a row with a Date, a BigInt, a Buffer, a Map and half an emoji keeps its types', async () => {
    const row = {
      at: new Date(5),
      id: 2n ** 70n,
      blob: Buffer.from('ab'),
      map: new Map([[1, 2]]),
      text: '😀'.slice(0, 1),
    };
    const { replayed } = await roundTrip((host) => host.call('db', 'get', row, () => row));
    expect(replayed.output).toStrictEqual(row);
  });

  test('an error replays with its code, status and cause, and with a codec as its class', async () => {
    class Declined extends Error {
      code = 'declined';
      status = 402;
    }
    const program = (host) =>
      host
        .call('pay', 'charge', {}, () =>
          Promise.reject(new Declined('no', { cause: new TypeError('deep') })),
        )
        .catch((error) => [
          error.code,
          error.status,
          error.cause instanceof TypeError,
          error instanceof Declined,
        ]);
    const { replayed } = await roundTrip(program, { codecs: [classCodec(Declined)] });
    expect(replayed.output).toEqual(['declined', 402, true, true]);
  });

  test('a replay that lacks a codec stops, though the program catches errors', async () => {
    class Money {
      cents = 5;
    }
    const program = (host) =>
      host
        .call('db', 'get', {}, () => new Money())
        .then(
          () => 1,
          () => 1,
        );
    const { trace } = await record(program, { codecs: [classCodec(Money)] });
    expect(await failure(replay(trace, program))).toMatchObject({ code: 'unknown-codec' });
  });

  test('a response is never refused, and a later divergence names its loss', async () => {
    class Row {
      self = this;
      cents = 5;
    }
    const program = async (host) =>
      (await host.call('db', 'get', {}, () => new Row())) instanceof Row;
    const { trace, output } = await record(program);
    expect([output, trace.calls[0].lossy]).toEqual([true, true]);
    expect((await failure(replay(trace, program))).message).toContain(
      'crossing 0 (db.get) is lossy',
    );
  });

  test('a grant is a capability or one call, and a denial replays as one', async () => {
    const execute = vi.fn(() => 1);
    const program = (host) =>
      Promise.all(
        [
          ['db', 'getRow'],
          ['db', 'drop'],
          ['dbx', 'getRow'],
        ].map(([capability, name]) =>
          host
            .call(capability, name, {}, execute)
            .catch((error) => error instanceof CapabilityDenied),
        ),
      );
    const { replayed, trace } = await roundTrip(program, { grants: ['db.getRow'] });
    expect(replayed.output).toEqual([1, true, true]);
    expect(trace.calls.map((call) => call.outcome)).toEqual(['ok', 'denied', 'denied']);
    expect(execute).toHaveBeenCalledTimes(1);
  });

  test('nothing crosses after the end', async () => {
    const host = recorder();
    const execute = vi.fn();
    const { trace } = await host.finish();
    const again = new RunHost({ mode: 'replay', trace });
    await again.finish();
    for (const ended of [host, again]) {
      expect(await failure(ended.call('db', 'get', {}, execute))).toMatchObject({
        code: 'run-finished',
      });
      expect(await failure(ended.finish())).toMatchObject({ code: 'run-finished' });
      expect(() => ended.now()).toThrow(expect.objectContaining({ code: 'run-finished' }));
    }
    expect(execute).not.toHaveBeenCalled();
  });

  test('time, chance and sleep need no grant, and sleep is instant on replay', async () => {
    const program = async (host) => [
      host.now(),
      host.random(),
      await host.sleep(86_400_000),
      host.uuid(),
    ];
    vi.useFakeTimers();
    const recording = record(program, { grants: [] });
    await vi.advanceTimersByTimeAsync(86_400_001).finally(() => vi.useRealTimers());
    const { trace, output } = await recording;
    expect((await replay(trace, program)).output).toEqual(output);
  });

  test('fake timers stop neither the queue nor a stall', async () => {
    vi.useFakeTimers();
    try {
      const { trace } = await roundTrip((host) => host.call('db', 'get', 1, echo));
      expect(await failure(replay(trace, () => 1, { stallMs: 5 }))).toMatchObject({
        reason: 'under-consumed',
      });
    } finally {
      vi.useRealTimers();
    }
  });

  test('a failed run replays as the same failure, and gives back its input and error', async () => {
    const program = () => Promise.reject(new RangeError('too many'));
    const { trace } = await roundTrip(program, { input: { at: new Date(1) } });
    expect([trace.status, inputOf(trace), outputOf(trace)]).toEqual([
      'failed',
      { at: new Date(1) },
      new RangeError('too many'),
    ]);
    expect(await failure(replay(trace, () => 1))).toMatchObject({ reason: 'output-mismatch' });
  });

  test.each([
    [{ leaseMs: 0 }],
    [{ drainMs: -1 }],
    [{ grants: 'db' }],
    [{ runner: '' }],
    [{ secret: ['x'] }],
    [{ key: 'k' }],
    [{ mode: 'live' }],
    [{ secrets: { a: 1 } }],
    [{ runner: 'a\0' }],
  ])('the options %j are refused', (options) => {
    expect(() => recorder(options)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });
});

describe('divergence', () => {
  const thrice = (count) => async (host) => {
    for (let index = 0; index < count; index++)
      await host.call('db', 'poll', {}, () => index).catch(() => {});
  };

  test('three identical calls replayed as two, or as four inside a catch', async () => {
    const { trace } = await record(thrice(3));
    expect(await failure(replay(trace, thrice(2)))).toMatchObject({
      reason: 'under-consumed',
      seq: 2,
      actual: null,
    });
    expect(await failure(replay(trace, thrice(4)))).toMatchObject({
      reason: 'beyond-script',
      seq: 3,
      expected: null,
    });
  });

  test('the first one sticks, though the program wraps it and retries', async () => {
    const { trace } = await record((host) => host.call('db', 'get', 1, echo));
    const host = new RunHost({ mode: 'replay', trace });
    const first = await failure(host.call('db', 'get', 2, echo));
    expect(first).toBeInstanceOf(ReplayDivergence);
    expect(first).toMatchObject({
      seq: 0,
      reason: 'call-mismatch',
      expected: { argsDigest: digest(1) },
      actual: { argsDigest: digest(2) },
    });
    expect(await failure(host.call('db', 'get', 1, echo))).toBe(first);
    expect(await failure(host.fail(new Error('wrapped')))).toBe(first);
    expect(await failure(host.finish(1))).toBe(first);
    expect(await host.halted).toBe(first);
  });

  test('kept arguments, and any output, show the path and both values', async () => {
    const ask = (word) => (host) =>
      host.call(
        'model',
        'chat',
        { messages: [{ content: `${'x'.repeat(2000)} ${word}` }] },
        () => ({ n: [1] }),
      );
    const { trace } = await record(ask('refund'), { keepArgs: true });
    const error = await failure(replay(trace, ask('charge')));
    expect(error.path).toBe('$.messages[0].content');
    expect([error.expected.value.slice(-6), error.actual.value.slice(-6)]).toEqual([
      'refund',
      'charge',
    ]);
    expect(error.message).toMatch(/refund.*charge/);
    expect(
      await failure(replay(trace, (host) => ask('refund')(host).then(() => ({ n: [2] })))),
    ).toMatchObject({
      reason: 'output-mismatch',
      path: '$.n[0]',
      expected: { value: 1 },
      actual: { value: 2 },
    });
  });

  test('calls that were sequential may not swap or overlap', async () => {
    const [a, b] = ['a', 'b'].map((name) => (host) => host.call('db', name, {}, echo));
    const { trace } = await record((host) => a(host).then(() => b(host)));
    expect(await failure(replay(trace, (host) => b(host).then(() => a(host))))).toMatchObject({
      reason: 'call-mismatch',
      seq: 0,
    });
    expect(await failure(replay(trace, (host) => Promise.all([a(host), b(host)])))).toMatchObject({
      reason: 'call-mismatch',
      seq: 1,
    });
  });

  test('waiting on a call that never finished is a stall, not a hang', async () => {
    const calls = (host) => [host.call('db', 'fast', {}, echo), host.call('db', 'slow', {}, never)];
    const { trace } = await roundTrip((host) => Promise.race(calls(host)));
    expect(trace.calls[1].outcome).toBe('pending');
    expect(
      await failure(replay(trace, (host) => Promise.all(calls(host)), { stallMs: 10 })),
    ).toMatchObject({ reason: 'under-consumed', seq: 1 });
  });

  test('a loop that retries at once starves no timer', async () => {
    const host = new RunHost({ mode: 'replay', trace: (await record(() => 1)).trace });
    let isOver = false;
    setTimeout(() => (isOver = true), 5);
    while (!isOver) await host.call('db', 'get', {}, echo).catch(() => {});
    expect(await failure(host.finish(1))).toMatchObject({ reason: 'beyond-script' });
  });
});

describe('concurrency', () => {
  test('two branches of two steps, one slow', async () => {
    const branch = async (host, name, ms) => [
      await host.call('db', `${name}1`, {}, () => delay(ms, 1)),
      await host.call('db', `${name}2`, {}, () => name),
    ];
    const { replayed } = await roundTrip((host) =>
      Promise.all([branch(host, 'a', 50), branch(host, 'b', 5)]),
    );
    expect(replayed.output).toEqual([
      [1, 'a'],
      [1, 'b'],
    ]);
  });

  test('overlapping lookups that arrive in the other order each get their own result', async () => {
    const lookups =
      (...ids) =>
      async (host) =>
        Object.fromEntries(
          await Promise.all(
            ids.map(async (id) => [
              id,
              await host.call('db', 'lookup', id, () => delay(1, `row ${id}`)),
            ]),
          ),
        );
    const { trace } = await record(lookups('A', 'B'));
    expect((await replay(trace, lookups('B', 'A'))).output).toEqual({ A: 'row A', B: 'row B' });
  });

  test("finish waits for a call that the program's own timer issues", async () => {
    const program = async (host) => {
      void delay(5).then(() => host.call('db', 'log', {}, echo));
      await host.call('db', 'slow', {}, () => delay(30));
    };
    expect((await roundTrip(program)).trace.calls[1]).toMatchObject({ name: 'log', inTurn: false });
  });

  test('a call that outlives the run still gives its result, and leaves the trace alone', async () => {
    const host = recorder();
    const late = host.call('db', 'slow', {}, () => delay(5, 'late'));
    const { trace } = await host.finish();
    expect(await late).toBe('late');
    expect(trace.calls[0].outcome).toBe('pending');
    verifyTrace(trace);
  });
});

describe('children', () => {
  test("a call inside an executor is checked and journaled, and replay doesn't expect it", async () => {
    const program = (host) =>
      Promise.all([
        host
          .call('api', 'tool', {}, async () => {
            await delay(2);
            await host.call('db', 'get', host.now(), echo);
            return host.call('shell', 'run', {}, echo);
          })
          .catch((error) => error instanceof CapabilityDenied),
        host.call('db', 'a', 1, echo).then(() => host.call('db', 'b', 2, echo)),
      ]);
    const { trace, replayed } = await roundTrip(program);
    expect(replayed.output).toEqual([true, 2]);
    expect(
      trace.calls.filter((call) => call.parent === 0).map((call) => [call.name, call.outcome]),
    ).toEqual([
      ['now', 'ok'],
      ['get', 'ok'],
      ['run', 'denied'],
    ]);
  });

  test('a host inside an executor has a run of its own', async () => {
    const inner = (host) => host.call('db', 'get', 1, echo);
    const { output } = await record((host) => host.call('api', 'agent', {}, () => record(inner)));
    expect((await replay(output.trace, inner)).output).toBe(1);
  });
});

describe('kept arguments', () => {
  const turn = (index) => `${index} `.repeat(1000).slice(0, 1000);

  test.each([
    ['a list', (history = [], index) => [...history, { role: 'user', content: turn(index) }]],
    ['a text', (history = '', index) => history + turn(index)],
  ])('a history resent as %s is stored once', async (_name, grow) => {
    const turns = process.env.SOAK ? 1000 : 300;
    let history;
    const { trace } = await roundTrip(
      async (host) => {
        history = undefined;
        for (let index = 0; index < turns; index++)
          await host.call(
            'model',
            'chat',
            { history: (history = grow(history, index)) },
            () => 'ok',
          );
      },
      { keepArgs: true },
    );
    expect(JSON.stringify(trace).length).toBeLessThan(3 * turns * 1000);
    expect(argsOf(trace, turns - 1)).toEqual({ history });
    expect(digestArgs({ history })).toBe(trace.calls.at(-1).argsDigest);
    expect(matchesArgs(trace.calls.at(-1), { history })).toBe(true);
    expect(matchesArgs(trace.calls.at(-2), { history })).toBe(false);
  });

  test('a digest does not depend on the arguments that came before', async () => {
    const items = [
      { a: 1 },
      { a: 1, b: undefined },
      { a: 1, b: 2 },
      { b: 2, a: 1 },
      {},
      [],
      [0],
      [-0],
      [undefined],
      new Date(1),
      { $cf: 'Date', v: new Date(1).toISOString() },
      0,
      -0,
      null,
    ];
    const sent = items.flatMap((first) => items.flatMap((second) => [[first], [second]]));
    const { trace } = await record(async (host) => {
      for (const args of sent) await host.call('db', 'put', args, () => 1);
    });
    expect(trace.calls.map((call) => call.argsDigest)).toEqual(
      sent.map((args) => digestArgs(args)),
    );
  });

  test('an old message that is changed in place is noticed', async () => {
    const program = (edit) => async (host) => {
      const messages = Array.from({ length: 50 }, (_, index) => ({
        content: `message ${index} 😀`.repeat(9),
      }));
      await host.call('model', 'chat', messages, () => 1);
      if (edit) messages[20].content = 'edited';
      await host.call('model', 'chat', messages, () => 1);
    };
    const { trace } = await record(program(false), { keepArgs: true });
    expect(await failure(replay(trace, program(true)))).toMatchObject({
      seq: 1,
      path: '$[20].content',
    });
  });
});

test('dropping the `await` of the last call is a change', async () => {
  const write = (host) => host.call('db', 'put', {}, () => 1);
  for (const before of [() => {}, (host) => host.call('db', 'get', {}, () => 1)]) {
    const { trace } = await record(async (host) => void (await before(host), await write(host)));
    const changed = async (host) => void (await before(host), write(host));
    expect(await failure(replay(trace, changed))).toMatchObject({
      reason: 'under-consumed',
      seq: trace.calls.length - 1,
    });
  }
});
