import { decode, encode } from '@counterfoil/canonical-json';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import * as gates from '../src/index.js';
import { by, dropped, never, refused, rig, UNKNOWN } from './rig.js';

const { ActionError, createAgent, DefinitiveFailure, memoryJournal, validators } = gates;
const declined = () => Promise.reject(new DefinitiveFailure('declined'));

describe('an action', () => {
  test('takes one read and two commits, and is then reused under any workflow', async () => {
    const { journal, pay, run } = rig();
    const [read, commit] = [vi.spyOn(journal, 'read'), vi.spyOn(journal, 'commit')];
    const first = await pay();
    expect(first).toMatchObject({ result: 'paid', transactionHash: '0x1', reused: false });
    expect([read.mock.calls.length, commit.mock.calls.length]).toEqual([1, 2]);
    const restarted = rig({ journal, workflow: 'other', approve: never });
    expect(await restarted.pay({ run })).toEqual({ ...first, reused: true });
    expect(run).toHaveBeenCalledOnce();
  });

  test.each([{ input: { cents: 6 } }, { operationType: 'swap' }, { risk: 'low' }])(
    'cannot be repeated with %o',
    async (change) => {
      const { pay } = rig();
      await pay();
      await refused(pay(change), 'OPERATION_CONFLICT');
    },
  );

  test.each([
    [{ timeoutMs: 0 }, '$.timeoutMs'],
    [{ operationId: '' }, '$.operationId'],
    [{ risk: 'LOW' }, '$.risk'],
    [{ input: { to: () => 1 } }, '$.input.to'],
  ])('is invalid with %o', (change, path) =>
    refused(rig().pay(change), 'INVALID_ACTION', { path }),
  );

  test.each([{ leaseMs: 0 }, { approvalTtlMs: NaN }, { journal: undefined }, { validators: [1] }])(
    'needs better options than %o',
    (options) => {
      expect(() => createAgent({ journal: memoryJournal(), ...options })).toThrow(
        expect.objectContaining({ code: 'INVALID_OPTIONS' }),
      );
    },
  );

  test('runs on its input as given, whoever changes a copy', async () => {
    const tamper = (input) => (input.cents = 999) > 0;
    const { pay, run } = rig({
      validators: [validators.bound('tamper', tamper)],
      approve: ({ input }) => tamper(input),
    });
    const input = { cents: 5 };
    const paying = pay({ input });
    tamper(input);
    await paying;
    expect(run.mock.calls[0][0]).toEqual({ cents: 5 });
  });

  test('reuses rich values as they were, and survives an awkward result', async () => {
    const { pay, gate } = rig();
    const result = {
      at: new Date(1),
      n: 2n,
      bytes: Buffer.from('x'),
      map: new Map([[1, '\ud83d']]),
    };
    await pay({ run: () => ({ result }) });
    expect((await pay()).result).toStrictEqual(result);
    const cyclic = { id: 7 };
    cyclic.self = cyclic;
    await pay({ operationId: 'b', run: () => ({ result: cyclic }) });
    expect(await gate.get('b')).toMatchObject({ result: { id: 7 }, isResultLossy: true });
  });

  test('runs once for 20 calls through two connections', async () => {
    const { journal, pay, run } = rig();
    const other = rig({ journal: { ...journal } });
    const calls = Array.from({ length: 20 }, (_, n) => (n % 2 ? pay() : other.pay({ run })));
    expect((await Promise.all(calls)).filter(({ reused }) => !reused)).toHaveLength(1);
    expect(run).toHaveBeenCalledOnce();
  });

  test("is not refused by another agent's validators", async () => {
    const strict = rig({ validators: [validators.allowlist([])] });
    const lenient = rig({ journal: strict.journal });
    await Promise.all([refused(strict.pay(), 'ACTION_BLOCKED'), lenient.pay()]);
    expect(lenient.run).toHaveBeenCalledOnce();
  });

  test.each([
    ['allowlist', validators.allowlist(['swap'])],
    ['truthy', validators.bound('truthy', () => 1)],
    ['async', validators.bound('async', async () => true)],
    ['throws', validators.bound('throws', (input) => input.a.b)],
    ['schema', validators.schema('pay', z.object({ cents: z.number().max(1) }))],
  ])('is blocked, on record, by %s', async (check, validator) => {
    const elsewhere = validators.bound('swaps', () => false, { types: ['swap'] });
    const { pay, gate, run } = rig({ validators: [elsewhere, validator] });
    await refused(pay(), 'ACTION_BLOCKED', { check });
    expect(await gate.get('a')).toMatchObject({ status: 'BLOCKED', check });
    expect(run).not.toHaveBeenCalled();
  });

  test('throws errors that replay as themselves', async () => {
    const error = await rig()
      .pay({ run: declined })
      .catch((thrown) => thrown);
    const options = { codecs: gates.gateCodecs };
    const copy = decode(encode(error, options), options);
    expect(copy).toBeInstanceOf(ActionError);
    expect(copy).toMatchObject({ code: 'ACTION_FAILED', cause: expect.any(DefinitiveFailure) });
  });
});

describe('approval', () => {
  test('of two requests, the approved one runs once and the rejected one never', async () => {
    const approve = vi.fn(() => 'pending');
    const { journal, pay, run } = rig({ approve });
    for (const operationId of ['a', 'b', 'a'])
      await refused(pay({ operationId }), 'APPROVAL_REQUIRED');
    expect(approve).toHaveBeenCalledTimes(2);

    const { gate } = createAgent({ journal });
    const { inputCommitment, waitIsOver } = await gate.get('a');
    expect(waitIsOver).toBe(false);
    await gate.reject('b', { by });
    await refused(gate.approve('b', { inputCommitment, by }), 'OPERATION_CONFLICT');
    expect(await gate.approve('a', { inputCommitment, by })).toMatchObject({ waitIsOver: true });
    await gate.execute('a', run);
    await gate.approve('a', { inputCommitment, by });
    expect(await pay()).toMatchObject({ reused: true });
    await refused(pay({ operationId: 'b' }), 'APPROVAL_DENIED');
    await refused(gate.reject('absent', { by }), 'OPERATION_NOT_FOUND');
    expect(run).toHaveBeenCalledOnce();
  });

  test('a rejection that lands while the approver thinks wins', async () => {
    const { pay, gate } = rig({ approve: () => gate.reject('a', { by }).then(() => true) });
    await refused(pay(), 'APPROVAL_DENIED');
  });

  test('validators run again after the wait', async () => {
    let isOpen = true;
    const approve = () => !(isOpen = false);
    const { pay } = rig({ approve, validators: [validators.bound('hours', () => isOpen)] });
    await refused(pay(), 'ACTION_BLOCKED');
  });

  test('lists what needs a person, in pages, by run and by prefix', async () => {
    const { pay, gate } = rig({ approve: undefined });
    await refused(pay({ operationId: 'x1', runId: 'r' }), 'APPROVAL_REQUIRED');
    await pay({ operationId: 'x2', risk: 'low' });
    await refused(pay({ operationId: 'y', risk: 'low', run: dropped }), UNKNOWN);
    const ids = async (filter) => (await gate.list(filter)).operations.map((o) => o.operationId);
    const { cursor } = await gate.list({ needsAttention: true, limit: 1 });
    expect(await ids({ needsAttention: true })).toEqual(['y', 'x1']);
    expect(await ids({ needsAttention: true, cursor })).toEqual(['x1']);
    expect(await ids({ runId: 'r' })).toEqual(['x1']);
    expect(await ids({ idPrefix: 'x', status: 'CONFIRMED' })).toEqual(['x2']);
  });
});

describe('doubt', () => {
  test.each([undefined, dropped, never, () => 'yes', () => ({ status: 'unknown' })])(
    'a dropped connection blocks with the reconciler %s',
    async (reconciler) => {
      const { pay, run } = rig({ reconcilers: reconciler && { pay: reconciler } });
      await refused(pay({ run: dropped }), UNKNOWN);
      await refused(pay({ timeoutMs: 1 }), UNKNOWN, { attempt: 1 });
      expect(run).not.toHaveBeenCalled();
    },
  );

  test('the idempotency key outlives doubt, and changes after a failure', async () => {
    const answers = ['not_executed', 'failed'];
    const { pay } = rig({ reconcilers: { pay: () => ({ status: answers.shift() }) } });
    const run = vi.fn(dropped);
    for (const code of [UNKNOWN, UNKNOWN, 'ACTION_FAILED', UNKNOWN])
      await refused(pay({ run }), code);
    const [first, second, third] = run.mock.calls.map(([, attempt]) => attempt.idempotencyKey);
    expect([first === second, second === third]).toEqual([true, false]);
  });

  test('a success that cannot be journaled is unknown, until a reconciler finds its note', async () => {
    const journal = memoryJournal();
    const dying = { ...journal };
    const run = async (_input, { note }) => {
      await note({ transactionHash: '0x9' });
      dying.commit = dropped;
      return { result: 'paid' };
    };
    await refused(rig({ journal: dying, leaseMs: 50 }).pay({ run }), UNKNOWN, { result: 'paid' });
    await refused(rig({ journal }).pay(), UNKNOWN);
    const pay = ({ transactionHash }) => ({ status: 'confirmed', result: transactionHash });
    const survivor = rig({ journal, reconcilers: { pay } });
    expect(await survivor.gate.reconcileAll()).toMatchObject([{ status: 'CONFIRMED' }]);
    expect(await survivor.pay()).toMatchObject({ result: '0x9', reused: true });
  });

  test('a timed-out run cannot be declared not executed, and its late success confirms', async () => {
    const { pay, gate } = rig({ reconcilers: { pay: () => ({ status: 'not_executed' }) } });
    let finish;
    await refused(
      pay({ timeoutMs: 1, run: () => new Promise((done) => (finish = done)) }),
      UNKNOWN,
    );
    await refused(pay(), UNKNOWN);
    const resolving = gate.resolve('a', { status: 'not_executed' }, { attempt: 1, by });
    await refused(resolving, 'ACTION_IN_PROGRESS');
    finish({ result: 'late' });
    await expect.poll(() => gate.get('a')).toMatchObject({ result: 'late', needsReview: false });
  });

  test('a resolution is void for another attempt', async () => {
    const { pay, gate } = rig();
    const resolve = () => gate.resolve('a', { status: 'not_executed' }, { attempt: 1, by });
    await refused(pay({ run: dropped }), UNKNOWN);
    await resolve();
    await refused(pay({ run: dropped }), UNKNOWN, { attempt: 2 });
    await refused(resolve(), 'OPERATION_CONFLICT');
  });
});

describe('a halt', () => {
  test('stops every gate at once, spares reuse, and is lifted only on its own journal', async () => {
    const [first, second] = [rig(), rig()];
    await first.pay();
    void first.gate.halt('incident', { by });
    await refused(second.pay({ risk: 'low' }), 'GATE_HALTED');
    expect(await first.pay()).toMatchObject({ reused: true });
    await second.gate.resumeAfterReview();
    expect(await second.gate.currentHalt()).toMatchObject({ reason: 'incident', by });
    void first.gate.resumeAfterReview();
    await second.pay();
  });

  test('holds for other workers, who can lift it, and can leave other journals alone', async () => {
    const { journal, gate, pay } = rig();
    const worker = rig({ journal: { ...journal } });
    await gate.halt({ scope: 'journal' });
    await refused(worker.pay(), 'GATE_HALTED');
    await rig().pay();
    await worker.gate.resumeAfterReview({ by });
    await pay();
  });

  test('is obeyed by a second copy of the package, even when it cannot be stored', async () => {
    vi.resetModules();
    const copy = await import('../src/index.js');
    const { gate } = copy.createAgent({ journal: { ...memoryJournal(), appendHalt: dropped } });
    await refused(gate.halt(), 'JOURNAL_UNAVAILABLE');
    await refused(rig().pay(), 'GATE_HALTED');
    await gate.resumeAfterReview();
  });
});
