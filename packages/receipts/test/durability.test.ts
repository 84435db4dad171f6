import { describe, expect, test, vi } from 'vitest';
import {
  classCodec,
  loadTrace,
  memoryTraceStore,
  RunHost,
  RunSuspended,
  Suspension,
  verifyTrace,
} from '../src/index.js';
import {
  collect,
  delay,
  drive,
  failure,
  never,
  record,
  recorder,
  replay,
  resume,
} from './support/runs.js';

const echo = (args) => args;
const wait = (reason) => () => {
  throw new Suspension(reason);
};
const stateOf = (store, runId) => Promise.all([store.get(runId), store.entries(runId)]);

/** Starts a stored run, and leaves it where the program calls `crash`. */
async function crashed(program, options = {}) {
  const store = memoryTraceStore();
  const host = recorder({ store, ...options });
  await new Promise((resolve) => program(host, () => (resolve(), never())).catch(() => {}));
  return { store, host, runId: host.runId, trace: await loadTrace(store, host.runId) };
}

describe('a stored run', () => {
  test('a call is stored before it executes, and its result before it is seen', async () => {
    const store = memoryTraceStore();
    const host = recorder({
      store,
      keepArgs: true,
      conclude: ({ fingerprint }) => ({ receipt: fingerprint, summary: { n: 1 } }),
    });
    const outcomes = async () =>
      (await loadTrace(store, host.runId)).calls.map(({ outcome }) => outcome);
    host.now();
    expect(await host.call('db', 'get', 'x'.repeat(2000), outcomes)).toEqual(['ok', 'pending']);
    expect(await outcomes()).toEqual(['ok', 'ok']);
    const { trace, fingerprint } = await host.finish(1);
    expect(await loadTrace(store, host.runId)).toStrictEqual(trace);
    expect(await store.get(host.runId)).toMatchObject({
      status: 'completed',
      leased: false,
      receipt: fingerprint,
      summary: { n: 1 },
    });
    expect(await loadTrace(store, 'other')).toBeUndefined();
  });

  test.each(['create', 'append'])(
    'if the store fails to %s, nothing executes, and that sticks',
    async (method) => {
      const store = {
        ...memoryTraceStore(),
        [method]: () => Promise.reject(new Error('disk full')),
      };
      const host = recorder({ store });
      const execute = vi.fn();
      const error = await failure(host.call('pay', 'charge', {}, execute));
      expect(error).toMatchObject({ code: 'store-failed', cause: { message: 'disk full' } });
      expect([
        await failure(host.call('pay', 'charge', {}, execute)),
        await failure(host.finish()),
        await host.halted,
      ]).toEqual([error, error, error]);
      expect(execute).not.toHaveBeenCalled();
    },
  );

  test('arguments that are reused while a call waits for the store execute as journaled', async () => {
    const host = recorder({ store: memoryTraceStore() });
    const args = { id: 0 };
    const calls = [1, 2].map((id) =>
      host.call('pay', 'charge', Object.assign(args, { id }), (given) => given.id),
    );
    expect(await Promise.all(calls)).toEqual([1, 2]);
    const at = new Date(1);
    const stale = host.call('pay', 'schedule', { at }, echo);
    at.setTime(2);
    expect(await failure(stale)).toMatchObject({ code: 'args-changed' });
  });

  test('one key delivered twice makes one run', async () => {
    const store = memoryTraceStore();
    const execute = vi.fn();
    const [first, second, third] = [1, 1, 2].map((input) =>
      recorder({ store, key: 'hook', input }),
    );
    const calls = await Promise.allSettled(
      [first, second].map((host) => host.call('pay', 'charge', {}, execute)),
    );
    expect(calls).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'run-exists' } }]);
    expect(await first.start()).toBeUndefined();
    expect(await second.start()).toMatchObject({ run: { runId: first.runId }, sameInput: true });
    expect(await third.start()).toMatchObject({ sameInput: false });
    expect([execute.mock.calls.length, (await store.list()).runs.length]).toEqual([1, 1]);
  });

  test('the lease is renewed while a call runs', async () => {
    const store = memoryTraceStore();
    const append = vi.fn(store.append);
    const renewals = () =>
      append.mock.calls.filter(([write]) => write.entries.length === 0 && write.leaseMs === 15);
    await record(
      (host) =>
        host.call('db', 'slow', {}, () => vi.waitUntil(() => renewals().length > 2, 60_000)),
      { store: { ...store, append }, leaseMs: 15 },
    );
    expect(append.mock.lastCall[0]).toMatchObject({ status: 'completed', leaseMs: 0 });
  });

  test('if `conclude` throws, a resume can still finish the run', async () => {
    const store = memoryTraceStore();
    const execute = vi.fn();
    const program = (host) => host.call('pay', 'charge', {}, execute);
    await failure(
      record(program, { store, conclude: () => Promise.reject(new Error('signer down')) }),
    );
    const [{ runId }] = (await store.list({ lapsed: true })).runs;
    await resume(await loadTrace(store, runId), program, { store });
    expect([(await store.get(runId)).status, execute.mock.calls.length]).toEqual(['completed', 1]);
  });

  test('a run with entries removed or edited never loads as valid', async () => {
    const store = memoryTraceStore();
    const { trace } = await record((host) => host.call('db', 'get', {}, () => 'row'), { store });
    const entries = await store.entries(trace.runId);
    const damaged = [
      [],
      entries.slice(1),
      entries.slice(0, -1),
      entries.with(1, '['),
      entries.map((entry) => entry.replace('row', 'wor')),
    ];
    for (const left of damaged) {
      const loading = loadTrace({ ...store, entries: async () => left }, trace.runId).then(
        verifyTrace,
      );
      expect(await failure(loading)).toMatchObject({ name: 'TraceError' });
    }
  });
});

describe('resume', () => {
  const steps =
    (log, prompt = 'a') =>
    async (host, crash) => {
      const id = host.uuid();
      await host.call('mail', 'send', { id, prompt }, () => log.push('mail'));
      log.push(`serving ${host.serving}`);
      await host.call('model', 'chat', {}, () => (crash ? crash() : log.push('chat')));
      log.push(`serving ${host.serving}`);
      return id;
    };

  test('serves what was recorded, goes on live, and fences off the old writer', async () => {
    const log = [];
    const { store, host, trace } = await crashed(steps(log));
    const finished = await resume(trace, steps(log), { store, retryable: ['model.chat'] });
    expect(log).toEqual(['mail', 'serving false', 'serving true', 'chat', 'serving false']);
    expect(await failure(host.call('pay', 'charge', {}, () => log.push('zombie')))).toMatchObject({
      code: 'fenced',
    });
    expect(log).not.toContain('zombie');
    expect(await loadTrace(store, host.runId)).toEqual(finished.trace);
    await replay(finished.trace, steps([]));
    expect(await failure(resume(finished.trace, steps([])))).toMatchObject({
      code: 'already-finished',
    });
  });

  test('of two resumers, one wins', async () => {
    const log = [];
    const { store, trace } = await crashed(steps([]));
    const both = await Promise.allSettled(
      [1, 2].map(() => resume(trace, steps(log), { store, retryable: ['model'] })),
    );
    expect(both.map((one) => one.reason?.code).toSorted()).toEqual(['fenced', undefined]);
    expect(log.filter((entry) => entry === 'chat')).toHaveLength(1);
  });

  class Row {
    id = 1;
  }
  const afterRow = async (host, crash) => {
    const row = await host.call('db', 'get', {}, () => new Row());
    return host.call('db', 'put', {}, crash ?? (() => row instanceof Row), { retryable: true });
  };
  const halfRead = async (host, crash) => {
    for await (const chunk of host.stream('model', 'chat', {}, () => ['a', 'b']))
      await host.call('db', 'put', chunk, crash ?? echo);
  };
  const withToken = async (host, crash) => {
    const { access_token: token } = await host.call('api', 'login', {}, () => ({
      access_token: 'token-12345',
    }));
    return host.call(
      'api',
      'get',
      `Bearer ${token}`,
      crash ?? ((sent) => sent.split(' ')[1].length),
    );
  };
  const tokenInHeader = async (host, crash) => {
    const { access_token: token } = await host.call('api', 'login', {}, () => ({
      access_token: 'token-12345',
    }));
    await host.fetch('api', { fetch: crash ?? (() => expect.unreachable()) })('/me', {
      headers: { authorization: `Basic ${btoa(`me:${token}`)}` },
    });
  };

  test.each([
    ['not-retryable', steps([]), steps([]), []],
    ['call-mismatch', steps([]), steps([], 'changed'), ['model']],
    ['under-consumed', steps([]), () => 1, ['model']],
    ['half-read-stream', halfRead, halfRead, ['model', 'db']],
    ['lossy-response', afterRow, afterRow, []],
    ['secret-missing', withToken, withToken, ['api']],
    ['secret-missing', tokenInHeader, tokenInHeader, ['api']],
  ])('is refused with %s, and leaves the run as it was', async (code, before, after, retryable) => {
    const { store, runId, trace } = await crashed(before);
    const state = await stateOf(store, runId);
    expect(await failure(resume(trace, after, { store, retryable, stallMs: 50 }))).toMatchObject({
      code,
    });
    await delay(5);
    expect(await stateOf(store, runId)).toEqual(state);
  });

  test('a new call that would send a placeholder is refused before any of its turn executes', async () => {
    const execute = vi.fn();
    const login = (host) => host.call('api', 'login', {}, () => ({ access_token: 'token-12345' }));
    const { store, runId, trace } = await crashed((host, crash) => login(host).then(crash));
    const state = await stateOf(store, runId);
    const program = (host) =>
      login(host).then((token) =>
        Promise.all([host.call('api', 'a', {}, execute), host.call('api', 'b', token, execute)]),
      );
    expect(await failure(resume(trace, program, { store }))).toMatchObject({
      code: 'secret-missing',
    });
    await delay(5);
    expect([await stateOf(store, runId), execute.mock.calls]).toEqual([state, []]);
  });

  test('a refusal after going live stores what the running calls did, and frees the run', async () => {
    const login = (host) => host.call('api', 'login', {}, () => ({ access_token: 'token-12345' }));
    const { store, runId, trace } = await crashed((host, crash) => login(host).then(crash));
    const program = async (host) => {
      const token = await login(host);
      await Promise.all([
        host.call('pay', 'slow', {}, () => delay(20)),
        host.call('api', 'a', {}, echo).then(() => host.call('api', 'b', token, echo)),
      ]);
    };
    expect(await failure(resume(trace, program, { store }))).toMatchObject({
      code: 'secret-missing',
    });
    await resume(await loadTrace(store, runId), program, {
      store,
      secrets: { access_token: 'fresh-token' },
    });
  });

  test('a codec or a secret that is given now lifts its refusal', async () => {
    expect(
      (await resume((await crashed(afterRow)).trace, afterRow, { codecs: [classCodec(Row)] }))
        .output,
    ).toBe(true);
    const options = { retryable: ['api'], secrets: { access_token: 'a-fresh-token-1' } };
    const { output, trace } = await resume((await crashed(withToken)).trace, withToken, options);
    expect(output).toBe(15);
    await replay(trace, withToken);
  });

  test('a secret that is given now is put back into a recorded HTTP body', async () => {
    const program = async (host, crash) => {
      const send = async () => Response.json({ password: 'old-password' });
      const { password } = await (await host.fetch('api', { fetch: send })('/login')).json();
      return host.call(
        'api',
        'use',
        { with: password },
        crash ?? ((args) => args.with === 'nouveau-€-1'),
      );
    };
    const options = { retryable: ['api'], secrets: { password: 'nouveau-€-1' } };
    expect((await resume((await crashed(program)).trace, program, options)).output).toBe(true);
  });

  test('a half-read stream with no consequences starts over', async () => {
    const program = (host, crash) =>
      collect(
        host.stream('model', 'chat', {}, async function* () {
          yield crash ? 'old' : 'new';
          if (crash) await crash();
          yield 'end';
        }),
      );
    const { store, runId } = await crashed(program, { leaseMs: 9 });
    // A renewal of the lease stores the first chunk's delivery.
    await vi.waitUntil(async () => (await loadTrace(store, runId)).deliveries.length === 1, 60_000);
    const latest = await loadTrace(store, runId);
    const finished = await resume(latest, program, { store, retryable: ['model'] });
    expect((await replay(finished.trace, program)).output).toEqual(['new', 'end']);
  });
});

describe('suspension', () => {
  test('an email and a refund run together; the refund waits; restart; one of each', async () => {
    const log = [];
    const program = (refund) => (host) =>
      Promise.all([
        host
          .call('mail', 'send', {}, () => delay(20).then(() => log.push('email')))
          .then(() => void log.push('seen')),
        host.call('pay', 'refund', {}, refund).catch(() => log.push('caught')),
      ]);
    const store = memoryTraceStore();
    const suspended = await failure(record(program(wait({ id: 'r1' })), { store }));
    const { runId } = suspended.trace;
    expect(suspended).toBeInstanceOf(RunSuspended);
    expect(await store.get(runId)).toMatchObject({
      status: 'suspended',
      leased: false,
      waitingOn: [{ id: 'r1' }],
    });
    expect(await loadTrace(store, runId)).toEqual(suspended.trace);
    expect(log).toEqual(['email']);
    expect(() => verifyTrace(suspended.trace)).toThrow(
      expect.objectContaining({ code: 'unfinished' }),
    );

    const again = await failure(resume(suspended.trace, program(wait('still')), { store }));
    expect(again.waitingOn).toEqual(['still']);
    const paid = program(() => log.push('refund'));
    await replay((await resume(await loadTrace(store, runId), paid, { store })).trace, paid);
    expect(log.filter((entry) => entry !== 'seen')).toEqual(['email', 'refund']);
    expect((await store.get(runId)).waitingOn).toBeUndefined();
  });

  test('the program cannot outrace it, with a sleep or with a timer of its own', async () => {
    const execute = vi.fn();
    const host = recorder();
    const raced = Promise.race([
      host.call('pay', 'refund', {}, wait('a')),
      host.sleep(3_600_000),
      delay(5),
    ]);
    await raced;
    void host.call('pay', 'again', {}, execute);
    expect(await failure(host.finish('gave up'))).toMatchObject({
      code: 'run-suspended',
      waitingOn: ['a'],
    });
    expect(execute).not.toHaveBeenCalled();
  });

  test('a resumed sleep waits only for what is left', async () => {
    const program = (refund) => (host) =>
      Promise.all([host.sleep(3_600_000), host.call('pay', 'refund', {}, refund)]);
    const { trace } = await failure(record(program(wait())));
    vi.setSystemTime(Date.now() + 3_600_000);
    await resume(trace, program(echo)).finally(() => vi.useRealTimers());
  });

  const parent =
    (log, refund, text = 'hello') =>
    (host) =>
      host.call('api', 'tool', {}, async () => {
        await host.call('mail', 'send', { id: host.uuid(), text }, () => log.push('email'));
        return host.call('pay', 'refund', {}, refund).catch(() => log.push('caught'));
      });

  test("a child's suspension suspends its parent, whose finished children are not repeated", async () => {
    const log = [];
    const { trace } = await failure(record(parent(log, wait())));
    expect(trace.calls.map(({ outcome }) => outcome)).toEqual([
      'suspended',
      'ok',
      'ok',
      'suspended',
    ]);
    expect(await failure(resume(trace, parent(log, echo, 'changed')))).toMatchObject({
      reason: 'call-mismatch',
      seq: 2,
    });
    const finished = await resume(
      trace,
      parent(log, () => 'paid'),
    );
    expect([finished.output, finished.trace.calls.length, log]).toEqual(['paid', 4, ['email']]);
  });

  test('a call marked retryable starts afresh, and is not served its old children', async () => {
    const send = vi.fn().mockRejectedValueOnce(new Error('reset')).mockResolvedValue('sent');
    const store = memoryTraceStore();
    const program = (host) => {
      const attempt = () => host.call('db', 'send', null, send).catch(wait('later'));
      return host.call('db', 'pay', null, attempt, { retryable: true });
    };
    const first = recorder({ store });
    void program(first);
    await first.halted;
    const second = new RunHost({
      mode: 'resume',
      store,
      trace: await loadTrace(store, first.runId),
    });
    expect(await program(second)).toBe('sent');
    verifyTrace((await second.finish()).trace);
  });

  test('a pure call needs no grant, and is retryable', async () => {
    const host = recorder({ grants: [] });
    expect(await host.call('math', 'double', 2, (n) => n * 2, { pure: true })).toBe(4);
    expect((await host.finish()).trace.calls).toMatchObject([{ outcome: 'ok', retryable: true }]);
  });

  test("a changed child's refusal does not become its parent's result", async () => {
    const [store, log] = [memoryTraceStore(), []];
    const { trace } = await failure(record(parent(log, wait()), { store }));
    await failure(resume(trace, parent(log, echo, 'changed'), { store }));
    const finished = await resume(
      await loadTrace(store, trace.runId),
      parent(log, () => 'paid'),
      { store },
    );
    expect([finished.output, log]).toEqual(['paid', ['email']]);
  });

  test('a crash after a suspended call was issued again counts it as in flight', async () => {
    const store = memoryTraceStore();
    const program = (refund) => (host) => host.call('pay', 'refund', {}, refund);
    const { trace } = await failure(record(program(wait()), { store }));
    await new Promise(
      (resolve) =>
        void drive(
          new RunHost({ mode: 'resume', trace, store }),
          program(() => (resolve(), never())),
        ),
    );
    expect(
      await failure(resume(await loadTrace(store, trace.runId), program(echo), { store })),
    ).toMatchObject({ code: 'not-retryable' });
  });

  test('a call that never ends is left pending after `drainMs`', async () => {
    const program = (host) =>
      Promise.all([host.call('db', 'stuck', {}, never), host.call('pay', 'refund', {}, wait())]);
    const { trace } = await failure(record(program, { drainMs: 5 }));
    expect(trace.calls.map(({ outcome }) => outcome)).toEqual(['pending', 'suspended']);
  });
});
