import { serve } from '@counterfoil/test-support/loopback';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ActionError, DefinitiveFailure, Suspension, validators } from '../src/index.js';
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

const catching = (action, options) =>
  runnerOf(
    (ctx) => ctx.action(action).catch((error) => error instanceof ActionError && error.code),
    options,
  );

describe('a definite refusal throws into the program, and replays', () => {
  const declined = () => Promise.reject(new DefinitiveFailure('declined'));
  const capped = { gate: { validators: [validators.bound('cap', ({ cents }) => cents < 100)] } };
  test.each([
    ['ACTION_BLOCKED', refundOf('A', payer()), capped, 'BLOCKED'],
    ['APPROVAL_DENIED', refundOf('A', payer()), { gate: { approve: () => false } }, 'REJECTED'],
    ['ACTION_FAILED', refundOf('A', declined), approving, 'FAILED'],
    ['INVALID_ACTION', refundOf('A', undefined), approving, undefined],
    ['INVALID_ACTION', refundOf('A', payer(), { cents() {} }), approving, undefined],
    ['INVALID_ACTION', { ...refundOf('A', payer()), operationType: '' }, approving, undefined],
  ])('%s', async (code, action, options, status) => {
    const [counterfoil, runner] = [await opened(), catching(action, options)];
    const outcome = await counterfoil.run(runner, null);
    expect(outcome).toMatchObject({ output: code, lossy: [] });
    expect(outcome.actions[0]?.status).toBe(status);
    expect(await counterfoil.replay(runner, outcome.runId)).toBe(outcome.receipt.fp);
  });

  test('OPERATION_CONFLICT', async () => {
    const counterfoil = await opened(approving);
    await counterfoil.run(catching(refundOf('A', payer())), null);
    const { output } = await counterfoil.run(catching(refundOf('A', payer(), { cents: 1 })), null);
    expect(output).toBe('OPERATION_CONFLICT');
  });

  test('the validators given to open() hold beside those of the runner', async () => {
    const runner = catching(refundOf('A', payer()), {
      gate: { validators: [validators.allowlist(['refund'])] },
    });
    expect((await (await opened(capped)).run(runner, null)).output).toBe('ACTION_BLOCKED');
  });
});

describe('any other refusal suspends the run', () => {
  test('an email and a refund run together; the refund waits; restart; approve: one of each', async () => {
    const [database, pay, send] = [scratchDatabase(), payer(), vi.fn(async () => 'sent')];
    const runner = runnerOf((ctx) =>
      Promise.all([ctx.call('mail', 'send', null, send), ctx.action(refundOf('A', pay))]),
    );
    const before = await opened({ database });
    const { runId, ...waiting } = await before.run(runner, null);
    expect(waiting).toMatchObject({
      status: 'suspended',
      actions: [{ status: 'AWAITING_APPROVAL' }],
    });
    expect(waiting.waitingOn).toEqual([{ operationId: 'refund:A', code: 'APPROVAL_REQUIRED' }]);
    expect(await resumableIds(before)).toEqual([]);
    await before.close();

    const after = await opened({ database });
    await approve(after, 'refund:A');
    expect(await resumableIds(after)).toEqual([runId]);
    const outcome = await after.resume(runner, runId);
    expect(outcome.output).toMatchObject(['sent', { result: { paid: 500 } }]);
    expect(await after.resume(runner, runId)).toEqual(outcome);
    expect(await after.replay(runner, runId)).toBe(outcome.receipt.fp);
    expect([send.mock.calls.length, pay.mock.calls.length]).toEqual([1, 1]);
  });

  test('two approvals wait; B is rejected and A approved twice: A runs once, B never', async () => {
    const [counterfoil, payA, payB] = [await opened(), payer(), payer()];
    const runner = runnerOf((ctx) =>
      Promise.allSettled([ctx.action(refundOf('A', payA)), ctx.action(refundOf('B', payB))]),
    );
    const { runId, waitingOn } = await counterfoil.run(runner, null);
    expect(waitingOn).toHaveLength(2);
    await counterfoil.gate.reject('refund:B', { by: 'on-call' });
    await approve(counterfoil, 'refund:A');
    await approve(counterfoil, 'refund:A');
    const { actions } = await counterfoil.resume(runner, runId);
    expect(actions.map(({ status }) => status)).toEqual(['CONFIRMED', 'REJECTED']);
    expect([payA.mock.calls.length, payB.mock.calls.length]).toEqual([1, 0]);
  });

  test('a program cannot catch an unknown outcome and pay under a new id', async () => {
    const [counterfoil, again] = [await opened(approving), payer()];
    const dropped = vi.fn(() => Promise.reject(new Error('connection reset')));
    const runner = runnerOf((ctx) =>
      ctx.action(refundOf('A', dropped)).catch(() => ctx.action(refundOf('B', again))),
    );
    const { runId, waitingOn } = await counterfoil.run(runner, null);
    expect(waitingOn).toEqual([
      { operationId: 'refund:A', code: 'EXTERNAL_ACTION_STATUS_UNKNOWN' },
    ]);
    expect((await counterfoil.resume(runner, runId)).status).toBe('suspended');

    await counterfoil.gate.resolve(
      'refund:A',
      { status: 'confirmed', result: 'seen' },
      { attempt: 1, by: 'on-call' },
    );
    expect((await counterfoil.resume(runner, runId)).output.result).toBe('seen');
    expect([dropped.mock.calls.length, again.mock.calls.length]).toEqual([1, 0]);
  });

  test("a second attempt sends its own request, and is not served the first one's error", async () => {
    let requests = 0;
    const payee = await serve((request, response) =>
      ++requests === 1 ? request.destroy() : response.end('paid'),
    );
    onTestFinished(() => payee.close());
    const counterfoil = await opened(approving);
    const runner = runnerOf(
      (ctx) =>
        ctx.action(
          refundOf('A', async () => ({
            result: await (await ctx.fetch('mail')(payee.url)).text(),
          })),
        ),
      { gate: { reconcilers: { refund: () => ({ status: 'not_executed' }) } } },
    );
    const { runId } = await counterfoil.run(runner, null);
    const outcome = await counterfoil.resume(runner, runId);
    expect(outcome.output).toMatchObject({ result: 'paid', attempt: 2 });
    expect(await counterfoil.replay(runner, runId)).toBe(outcome.receipt.fp);
  });

  test('a halted run becomes resumable when the halt is lifted', async () => {
    const [counterfoil, runner] = [await opened(approving), catching(refundOf('A', payer()))];
    await counterfoil.gate.halt('drill', { scope: 'journal' });
    const { runId, waitingOn } = await counterfoil.run(runner, null);
    expect([waitingOn[0].code, await resumableIds(counterfoil)]).toEqual(['GATE_HALTED', []]);
    await counterfoil.gate.resumeAfterReview();
    expect(await resumableIds(counterfoil)).toEqual([runId]);
    expect((await counterfoil.resume(runner, runId)).status).toBe('completed');
  });

  test('after a code change the run stays suspended, and `execute` still pays once', async () => {
    const [counterfoil, pay] = [await opened(), payer()];
    const original = catching(refundOf('A', pay));
    const { runId } = await counterfoil.run(original, null);
    await approve(counterfoil, 'refund:A');
    const changed = catching(refundOf('A', pay, { cents: 501 }));
    await expect(counterfoil.resume(changed, runId)).rejects.toMatchObject({
      reason: 'call-mismatch',
    });
    await expect(counterfoil.resume({ ...original, grants: [] }, runId)).rejects.toMatchObject({
      code: 'grants-changed',
    });
    expect(await counterfoil.runs()).toMatchObject([{ status: 'suspended' }]);

    await counterfoil.gate.execute('refund:A', pay);
    expect((await counterfoil.resume(original, runId)).output.reused).toBe(true);
    expect(pay).toHaveBeenCalledOnce();
  });

  test("an executor's own suspension is told in the message", async () => {
    const runner = runnerOf((ctx) =>
      ctx.call('mail', 'reply', null, () => Promise.reject(new Suspension('a reply'))),
    );
    const { waitingOn, message } = await (await opened()).run(runner, null);
    expect([waitingOn, message]).toEqual([[], expect.stringContaining('a reply')]);
  });
});

test('a run that fails while an action is under way still commits to it, and starts no other', async () => {
  const [counterfoil, later] = [await opened(approving), payer()];
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 50, { result: 'paid' }));
  const runner = runnerOf((ctx) =>
    Promise.all([
      ctx.action(refundOf('A', slowly)).then(() => ctx.action(refundOf('B', later))),
      Promise.reject(new Error('the other branch')),
    ]),
  );
  const outcome = await counterfoil.run(runner, null);
  expect(outcome).toMatchObject({
    status: 'failed',
    actions: [{ operationId: 'refund:A', status: 'CONFIRMED' }],
  });
  expect(await counterfoil.replay(runner, outcome.runId)).toBe(outcome.receipt.fp);
  expect(later).not.toHaveBeenCalled();
});

test('an action that is not granted never reaches the gate, and a call cannot pose as one', async () => {
  const [counterfoil, pay] = [await opened(approving), payer()];
  const ungranted = runnerOf((ctx) => ctx.action({ ...refundOf('A', pay), operationType: 'wire' }));
  const posing = runnerOf((ctx) => ctx.call('action', 'refund', {}, pay));
  expect((await counterfoil.run(ungranted, null)).error.code).toBe('capability-denied');
  expect((await counterfoil.run(posing, null)).error.code).toBe('reserved-capability');
  expect(await counterfoil.gate.get('refund:A')).toBeUndefined();
  expect(pay).not.toHaveBeenCalled();
});

test('an input that changes after the call is paid as it was', async () => {
  const runner = runnerOf((ctx) => {
    const input = { cents: 1 };
    const paying = ctx.action(refundOf('A', payer(), input));
    input.cents = 2;
    return paying;
  });
  expect((await (await opened(approving)).run(runner, null)).output.result).toEqual({ paid: 1 });
});
