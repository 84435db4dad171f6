import { describe, expect, test, vi } from 'vitest';
import { DefinitiveFailure, validators, verifyBundle } from '../src/index.js';
import {
  approve,
  approving,
  opened,
  payer,
  refundOf,
  resumableIds,
  runnerOf,
  scratchDatabase,
} from './support/desk.js';

const by = 'on-call';
const SECRET = 'correct-horse-battery';
const low = (action) => ({ ...action, risk: 'low' });
const acting = (action, options) => runnerOf((ctx) => ctx.action(action), options);

function latch() {
  let open;
  const opening = new Promise((resolve) => (open = resolve));
  return { open, opening };
}

test("a refusal caused by an SDK's error does not keep the run from resuming", async () => {
  class CardError extends Error {
    code = 'card_declined';
    status = 402;
    headers = new Headers({ 'request-id': 'r1' });
    retry = () => {};
  }
  const declined = () =>
    Promise.reject(new DefinitiveFailure('no', { cause: new CardError('no') }));
  const runner = runnerOf(async (ctx) => {
    const { cause } = await ctx.action(low(refundOf('A', declined))).catch((error) => error);
    await ctx.action(refundOf('B', payer()));
    return [cause instanceof DefinitiveFailure, cause.cause.code, cause.cause.status];
  });
  const counterfoil = await opened();
  const { runId } = await counterfoil.run(runner, null);
  await approve(counterfoil, 'refund:B');
  const outcome = await counterfoil.resume(runner, runId);
  expect(outcome).toMatchObject({ output: [true, 'card_declined', 402], lossy: [] });
  expect(await counterfoil.replay(runner, runId)).toBe(outcome.receipt.fp);
});

describe("an action's `run` goes on when its run stops", () => {
  test('and keeps its lease while a call that it made is in flight', async () => {
    const [counterfoil, reply] = [await opened({ ...approving, leaseMs: 60 }), latch()];
    const send = () => {
      vi.spyOn(counterfoil.traces, 'append').mockRejectedValue(new Error('disk full'));
      return reply.opening;
    };
    const runner = runnerOf((ctx) =>
      ctx.action(refundOf('A', () => ctx.call('mail', 'pay', null, send))),
    );
    await expect(counterfoil.run(runner, null)).rejects.toMatchObject({ code: 'store-failed' });
    expect(await counterfoil.gate.get('refund:A')).toMatchObject({ status: 'STARTED' });
    reply.open({ result: 'paid' });
    await expect.poll(() => counterfoil.gate.get('refund:A')).toMatchObject({ result: 'paid' });
  });

  test('and a reply that comes after the timeout still confirms it', async () => {
    const [counterfoil, reply] = [await opened(approving), latch()];
    const runner = runnerOf((ctx) =>
      ctx.action({
        ...refundOf('A', async () => ({
          result: await ctx.call('mail', 'pay', null, () => reply.opening),
        })),
        timeoutMs: 200,
      }),
    );
    const running = counterfoil.run(runner, null);
    const operation = () => expect.poll(() => counterfoil.gate.get('refund:A'), { timeout: 4000 });
    await operation().toMatchObject({ status: 'UNKNOWN' });
    await new Promise((resolve) => setTimeout(resolve, 20));
    reply.open('paid');
    const { runId } = await running;
    await operation().toMatchObject({ status: 'CONFIRMED' });
    const outcome = await counterfoil.resume(runner, runId);
    expect(outcome.output.result).toBe('paid');
    expect(await counterfoil.replay(runner, runId)).toBe(outcome.receipt.fp);
  });

  test('and lets go of its lease when an action inside it has to wait', async () => {
    const [counterfoil, inner] = [await opened({ gate: { settleMs: 0 } }), payer()];
    const runner = runnerOf((ctx) =>
      ctx.action(low(refundOf('outer', () => ctx.action(refundOf('inner', inner))))),
    );
    const { runId } = await counterfoil.run(runner, null);
    await approve(counterfoil, 'refund:inner');
    await counterfoil.gate.resolve('refund:outer', { status: 'not_executed' }, { attempt: 1, by });
    const outcome = await counterfoil.resume(runner, runId);
    expect([outcome.status, inner.mock.calls.length]).toEqual(['completed', 1]);
    expect(await counterfoil.replay(runner, runId)).toBe(outcome.receipt.fp);
  });
});

test('an action inside an executor waits, resumes, replays and exports', async () => {
  const [counterfoil, pay] = [await opened(), payer()];
  const runner = runnerOf((ctx) =>
    ctx.call('orders', 'settle', null, () => ctx.action(refundOf('A', pay))),
  );
  const { runId } = await counterfoil.run(runner, null);
  await approve(counterfoil, 'refund:A');
  const outcome = await counterfoil.resume(runner, runId);
  expect(outcome.actions).toMatchObject([{ status: 'CONFIRMED' }]);
  expect(await counterfoil.replay(runner, runId)).toBe(outcome.receipt.fp);
  expect((await verifyBundle(await counterfoil.export(runId))).actions).toBe('passed');
  expect(pay).toHaveBeenCalledOnce();
});

test('an action that nobody awaits holds its run until it is approved', async () => {
  const [counterfoil, pay] = [await opened(), payer()];
  const runner = runnerOf((ctx) => void ctx.action(refundOf('A', pay)));
  const { runId, status } = await counterfoil.run(runner, null);
  await approve(counterfoil, 'refund:A');
  const outcome = await counterfoil.resume(runner, runId);
  expect([status, outcome.status, pay.mock.calls.length]).toEqual(['suspended', 'completed', 1]);
  expect(await counterfoil.replay(runner, runId)).toBe(outcome.receipt.fp);
});

test("a run that waited on another's attempt is resumable once that attempt is in doubt", async () => {
  const reconcilers = { refund: () => ({ status: 'confirmed', result: 'found' }) };
  const [database, started, reply] = [scratchDatabase(), latch(), latch()];
  const [one, other] = [await opened({ database }), await opened({ database })];
  const dropped = () => (
    started.open(),
    reply.opening.then(() => Promise.reject(new Error('reset')))
  );
  const first = one.run(acting(low(refundOf('A', dropped))), null);
  await started.opening;
  const waiter = acting(
    { ...low(refundOf('A', payer())), timeoutMs: 10 },
    { gate: { reconcilers, settleMs: 0 } },
  );
  const { runId, waitingOn } = await other.run(waiter, null);
  expect(waitingOn[0].code).toBe('ACTION_IN_PROGRESS');
  reply.open();
  await first;
  expect(await resumableIds(other)).toEqual([runId]);
  expect((await other.resume(waiter, runId)).output.result).toBe('found');
});

test("a second delivery resumes with its input's secret, which stays out of the trace", async () => {
  const [counterfoil, pay, send] = [await opened(), payer(), vi.fn((text) => text)];
  const runner = runnerOf(async (ctx, input) => {
    await ctx.call('mail', 'send', `before ${input.password}`, send);
    await ctx.action(refundOf('A', pay, input));
    await ctx.call('mail', 'send', `after ${input.password}`, send);
  });
  const deliver = () => counterfoil.run(runner, { cents: 1, password: SECRET }, { key: 'hook' });
  await deliver();
  await approve(counterfoil, 'refund:A');
  const { runId, receipt } = await deliver();
  expect(pay.mock.calls[0][0].password).toBe(SECRET);
  expect(send.mock.calls.flat()).toEqual([`before ${SECRET}`, `after ${SECRET}`]);
  expect(JSON.stringify(await counterfoil.export(runId))).not.toContain(SECRET);
  expect(await counterfoil.replay(runner, runId)).toBe(receipt.fp);
});

describe('close', () => {
  test('lets a payment under way be confirmed, and starts no other', async () => {
    const [database, started, reply, second] = [scratchDatabase(), latch(), latch(), payer()];
    const first = vi.fn(() => (started.open(), reply.opening));
    const runner = runnerOf(async (ctx) => {
      await ctx.action(refundOf('A', first));
      await ctx.action(refundOf('B', second));
    });
    const before = await opened({ database, ...approving });
    const running = before.run(runner, null);
    await started.opening;
    const closing = before.close({ graceMs: 60_000 });
    setTimeout(reply.open, 20, { result: 'paid' });
    await closing;
    const { runId, status } = await running;
    expect([status, second.mock.calls.length]).toEqual(['suspended', 0]);

    const after = await opened({ database, ...approving });
    expect(await resumableIds(after)).toEqual([runId]);
    expect((await after.resume(runner, runId)).status).toBe('completed');
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 1]);
  });

  test('waits no longer than its grace', async () => {
    const [counterfoil, started, reply] = [await opened(), latch(), latch()];
    const slow = () => (started.open(), reply.opening);
    const running = counterfoil.run(
      runnerOf((ctx) => ctx.call('orders', 'get', null, slow)),
      null,
    );
    await started.opening;
    await counterfoil.close({ graceMs: 1 });
    reply.open();
    await expect(running).rejects.toMatchObject({ code: 'store-failed' });
  });
});

describe('an export shows no secret', () => {
  async function expectClean(counterfoil, { runId, status }) {
    const bundle = await counterfoil.export(runId);
    expect(status).toBe('completed');
    expect(JSON.stringify(bundle)).not.toContain(SECRET);
    expect((await verifyBundle(bundle)).integrity).toBe('passed');
  }

  test("from another run's blocked input", async () => {
    const cap = validators.bound('cap', ({ cents }) => cents <= 500);
    const counterfoil = await opened({ gate: { validators: [cap] } });
    await counterfoil.run(acting(refundOf('A', payer(), { cents: 501, password: SECRET })), null);
    const runner = acting(low(refundOf('A', payer())));
    const outcome = await counterfoil.run(runner, null);
    await expectClean(counterfoil, outcome);
    expect(await counterfoil.replay(runner, outcome.runId)).toBe(outcome.receipt.fp);
  });

  test("from a reconciler's reason", async () => {
    const counterfoil = await opened(approving);
    const pay = payer().mockRejectedValueOnce(new Error('reset'));
    const refund = () => ({ status: 'not_executed', reason: `404 for key ${SECRET}` });
    const options = { secrets: [SECRET], gate: { reconcilers: { refund } } };
    const runner = acting(refundOf('A', pay), options);
    const { runId } = await counterfoil.run(runner, null);
    await expectClean(counterfoil, await counterfoil.resume(runner, runId));
  });
});

test('withholding one crossing of an operation withholds its others', async () => {
  const counterfoil = await opened(approving);
  const action = refundOf('A', payer(), { cents: 1, payee: 'account-771' });
  const runner = runnerOf(async (ctx) => void [await ctx.action(action), await ctx.action(action)]);
  const bundle = await counterfoil.export((await counterfoil.run(runner, null)).runId, {
    withhold: [0],
  });
  expect(JSON.stringify(bundle)).not.toContain('account-771');
  expect(await verifyBundle(bundle)).toMatchObject({ integrity: 'passed', withheld: [0, 1] });
});
