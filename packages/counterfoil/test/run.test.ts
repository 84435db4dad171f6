import { describe, expect, test, vi } from 'vitest';
import { buildReceipt, classCodec, defineRunner, replay, verifyReceipt } from '../src/index.js';
import {
  approve,
  approving,
  opened,
  payer,
  refundOf,
  resumableIds,
  runnerOf,
} from './support/desk.js';

const lookup = (load) => runnerOf((ctx, input) => ctx.call('orders', 'get', input, load));

describe('run', () => {
  test('records, pays once though it is repeated, signs, and replays with nothing executed', async () => {
    const [counterfoil, pay, load] = [await opened(), payer(), vi.fn(() => ({ cents: 500 }))];
    const runner = runnerOf(
      async ({ call, action }, { orderId }) =>
        action(refundOf(orderId, pay, await call('orders', 'get', orderId, load))),
      { ...approving, version: '2', subject: ({ orderId }) => orderId },
    );
    const first = await counterfoil.run(runner, { orderId: 'A' });
    const second = await counterfoil.run(runner, { orderId: 'A' });

    expect(first).toMatchObject({
      status: 'completed',
      output: { result: { paid: 500 }, reused: false },
      lossy: [],
    });
    expect(first.actions).toEqual([
      { operationId: 'refund:A', operationType: 'refund', status: 'CONFIRMED' },
    ]);
    expect(second.output.reused).toBe(true);
    expect(await verifyReceipt(first.signedReceipt, counterfoil.publicKeys())).toEqual(
      first.receipt,
    );
    expect((await counterfoil.gate.get('refund:A')).runId).toBe(first.runId);

    const trace = await counterfoil.trace(first.runId);
    expect(trace).toMatchObject({ version: '2', subject: 'A' });
    expect(await counterfoil.receipt(first.runId)).toEqual({
      receipt: buildReceipt({ trace }),
      signedReceipt: first.signedReceipt,
    });
    await counterfoil.close();
    expect(await replay(runner, trace)).toBe(first.receipt.fp);
    expect([pay.mock.calls.length, load.mock.calls.length]).toEqual([1, 2]);
  });

  test('a program that throws gives a failed outcome, with a receipt, and replays', async () => {
    const [counterfoil, error] = [await opened(), new RangeError('no such order')];
    const runner = lookup(() => Promise.reject(error));
    const outcome = await counterfoil.run(runner, 1);
    expect(outcome.status).toBe('failed');
    expect(outcome.error).toBe(error);
    expect(await counterfoil.replay(runner, outcome.runId)).toBe(outcome.receipt.fp);
  });

  test('the outcome names a lossy crossing, and a codec mends it', async () => {
    class Order {
      id = 1;
    }
    const [counterfoil, runner] = [await opened(), lookup(() => new Order())];
    expect((await counterfoil.run(runner, 1)).lossy).toEqual([
      { seq: 0, call: 'orders.get', losses: [{ path: '$', className: 'Order' }] },
    ]);
    expect((await counterfoil.run({ ...runner, codecs: [classCodec(Order)] }, 1)).lossy).toEqual(
      [],
    );
  });

  test.each([
    [{ name: 'a', grants: [] }, '$.run'],
    [{ name: 'a', run() {} }, '$.grants'],
    [{ name: 'a', grants: [], run() {}, secret: [] }, '$.secret'],
    [{ name: 'a', grants: [], run() {}, gate: { validator: [] } }, '$.validator'],
    [undefined, '$.run'],
  ])('the runner %o is refused', (runner, path) => {
    expect(() => defineRunner(runner)).toThrow(
      expect.objectContaining({ code: 'invalid-runner', path }),
    );
  });

  test('a misspelt option, an unknown run and another runner are refused', async () => {
    const [counterfoil, runner] = [await opened(), lookup(() => 1)];
    const { runId } = await counterfoil.run(runner, 1);
    const other = { ...runner, name: 'other' };
    await expect(counterfoil.run(runner, 1, { id: 'k' })).rejects.toMatchObject({
      code: 'invalid-option',
    });
    await expect(counterfoil.resume(runner, 'nothing')).rejects.toMatchObject({
      code: 'unknown-run',
    });
    await expect(counterfoil.resume(other, runId)).rejects.toMatchObject({ code: 'wrong-runner' });
    await expect(counterfoil.replay(other, runId)).rejects.toMatchObject({ code: 'wrong-runner' });
  });
});

describe('a key', () => {
  test('starts one run, which later deliveries join or read; other input is refused', async () => {
    const [counterfoil, load] = [await opened(), vi.fn(async () => new Date(0))];
    const deliver = (input) => counterfoil.run(lookup(load), input, { key: 'k' });
    const [first, ...joined] = await Promise.all([deliver(1), deliver(1), deliver(1)]);
    expect([...joined, await deliver(1)]).toEqual([first, first, first]);
    await expect(deliver(2)).rejects.toMatchObject({ code: 'key-conflict' });
    expect(load).toHaveBeenCalledOnce();
  });

  test('gives a suspended outcome again until the wait is over, then finishes the run', async () => {
    const [counterfoil, pay] = [await opened(), payer()];
    const deliver = () =>
      counterfoil.run(
        runnerOf((ctx) => ctx.action(refundOf('A', pay))),
        null,
        { key: 'k' },
      );
    const first = await deliver();
    expect(await deliver()).toEqual(first);
    await approve(counterfoil, 'refund:A');
    expect(await deliver()).toMatchObject({ status: 'completed', runId: first.runId });
  });
});

describe('runs', () => {
  test('a live run is not resumable, and a resume waits for it', async () => {
    const counterfoil = await opened();
    let answer;
    const load = vi.fn(() => new Promise((resolve) => (answer = resolve)));
    const running = counterfoil.run(lookup(load), 1);
    await expect.poll(() => answer, { timeout: 30_000 }).toBeDefined();
    expect(await resumableIds(counterfoil)).toEqual([]);
    const [{ runId }] = await counterfoil.runs({ status: 'running' });
    const resuming = counterfoil.resume(lookup(load), runId);
    answer('found');
    expect(await resuming).toEqual(await running);
    expect(load).toHaveBeenCalledOnce();
  });

  test('lists every page, newest first, up to a limit', async () => {
    const [counterfoil, runner] = [await opened(), runnerOf(() => 1)];
    await Promise.all(Array.from({ length: 205 }, () => counterfoil.run(runner, null)));
    const { runId } = await counterfoil.run({ ...runner, name: 'other' }, null);
    expect(await counterfoil.runs()).toHaveLength(206);
    expect(await counterfoil.runs({ runner: 'refund', limit: 203 })).toHaveLength(203);
    expect(await counterfoil.runs({ limit: 1 })).toMatchObject([{ runId }]);
    await expect(counterfoil.runs({ limit: 0 })).rejects.toMatchObject({ code: 'invalid-option' });
  });
});

describe('replay', () => {
  test('ends at the first divergence, though the program retries for ever', async () => {
    const counterfoil = await opened();
    const { runId } = await counterfoil.run(
      lookup(() => 1),
      1,
    );
    const stubborn = runnerOf((ctx) =>
      ctx.call('orders', 'get', 2, () => 1).catch(() => new Promise(() => {})),
    );
    await expect(counterfoil.replay(stubborn, runId)).rejects.toMatchObject({
      reason: 'call-mismatch',
      seq: 0,
    });
  });

  test('fails if a recorded call would now be denied, or a denied one allowed', async () => {
    const [counterfoil, granted] = [await opened(), lookup(() => 1)];
    const denied = { ...granted, grants: [] };
    for (const [before, after] of [
      [granted, denied],
      [denied, granted],
    ]) {
      const { runId, receipt } = await counterfoil.run(before, 1);
      await expect(counterfoil.replay(after, runId)).rejects.toMatchObject({
        code: 'grants-changed',
      });
      expect(
        await counterfoil.replay({ ...before, grants: [...before.grants, 'more'] }, runId),
      ).toBe(receipt.fp);
    }
  });
});

describe('emit', () => {
  const chat = runnerOf(async (ctx) => {
    ctx.emit('looking');
    ctx.emit(await ctx.call('orders', 'get', 1, () => 'found'));
    await ctx.action(refundOf('A', payer()));
    ctx.emit('paid');
  });

  test('streams until the run suspends, and a resume marks what it repeats', async () => {
    const [counterfoil, heard] = [await opened(), []];
    const onChunk = (chunk, { repeated }) => heard.push(repeated ? `${chunk} again` : chunk);
    const { runId } = await counterfoil.run(chat, null, { onChunk });
    await approve(counterfoil, 'refund:A');
    await counterfoil.resume(chat, runId, { onChunk });
    expect(heard).toEqual(['looking', 'found', 'looking again', 'found again', 'paid']);
  });

  test('a listener that throws does not change the run', async () => {
    const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    const onChunk = vi.fn(() => Promise.reject(new Error('the socket is closed')));
    const outcome = await (await opened(approving)).run(chat, null, { onChunk });
    expect([outcome.status, onChunk.mock.calls.length, warn.mock.calls.length]).toEqual([
      'completed',
      1,
      1,
    ]);
    warn.mockRestore();
  });
});
