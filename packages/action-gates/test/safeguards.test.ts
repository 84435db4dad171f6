import { describe, expect, test, vi } from 'vitest';
import { createAgentOn } from '../src/agent.js';
import { systemClock } from '../src/clock.js';
import { memoryJournal, validators } from '../src/index.js';
import { memoryAnchor } from '../src/testing/index.js';
import { by, dropped, never, refused, rig, UNKNOWN } from './rig.js';

describe("`execute` on an operator's gate", () => {
  const cap = (passes) => ({ validators: [validators.bound('cap', () => passes)] });

  test.each(['low', 'high'])('does not lift the block on a %s-risk action', async (risk) => {
    const { journal, pay, run } = rig(cap(false));
    await refused(pay({ risk }), 'ACTION_BLOCKED');
    const { gate } = rig({ journal });
    await refused(gate.execute('a', run), 'ACTION_BLOCKED', { check: 'cap' });
    await gate.reject('a', { by });
    await gate.approve('a', { inputCommitment: (await gate.get('a')).inputCommitment, by });
    await refused(gate.execute('a', run), 'ACTION_BLOCKED', { check: 'cap' });
    expect(run).not.toHaveBeenCalled();

    await rig({ journal, ...cap(true) }).gate.execute('a', run);
    expect(await gate.get('a')).toMatchObject({ status: 'CONFIRMED', check: undefined });
  });

  test('does not skip the anchor', async () => {
    const anchor = memoryAnchor();
    const { journal, gate, pay, run } = rig({ anchor, approve: undefined });
    await refused(pay(), 'APPROVAL_REQUIRED');
    await refused(rig({ journal }).gate.execute('a', run), 'CHECKPOINT_FAILED');
    expect(run).not.toHaveBeenCalled();
    await rig({ journal, anchor }).gate.execute('a', run);
    await gate.anchorPending();
    expect((await gate.audit()).verdict).toBe('valid');
  });
});

describe("a worker's stricter timing holds for an operator's gate", () => {
  /** A journal whose clock the test moves. */
  function timed() {
    const inner = memoryJournal();
    const clock = { aheadMs: 0 };
    const read = async (ids) => ({ ...(await inner.read(ids)), nowMs: Date.now() + clock.aheadMs });
    return { journal: { ...inner, read }, clock };
  }

  test.each([60_000, undefined])('an approval, asked for with %s', async (approvalTtlMs) => {
    const { journal, clock } = timed();
    const asker = rig({ journal, approve: undefined, approvalTtlMs });
    const operator = rig({ journal, approve: undefined }).gate;
    await refused(asker.pay(), 'APPROVAL_REQUIRED');
    await operator.approve('a', { inputCommitment: (await operator.get('a')).inputCommitment, by });
    clock.aheadMs = 61_000;
    const strict = rig({ journal, approve: undefined, approvalTtlMs: 60_000 });
    const late = approvalTtlMs ? operator.execute('a', asker.run) : strict.pay();
    await refused(late, 'APPROVAL_REQUIRED');
  });

  test('the time for a request to land', async () => {
    const { journal, clock } = timed();
    await refused(rig({ journal, settleMs: 60_000 }).pay({ run: dropped }), UNKNOWN);
    const schedule = (delayMs, callback) => void ((clock.aheadMs += delayMs), callback());
    const { gate } = createAgentOn({ ...systemClock, schedule }, { journal, settleMs: 0 });
    await gate.resolve('a', { status: 'not_executed' }, { attempt: 1, by });
    const [unknown, resolved] = (await gate.history('a')).slice(-2);
    expect(resolved.atMs - unknown.atMs).toBeGreaterThan(59_000);
  });
});

describe('a lease', () => {
  /** Pays through a journal whose first `slow` replies each come a whole lease late. */
  function payWithSlowReplies(slow, run) {
    const journal = memoryJournal();
    let nowMs = 0;
    const commit = (change) =>
      journal.commit(change).finally(() => slow-- > 0 && (nowMs += 30_000));
    const clock = { ...systemClock, elapsedMs: () => nowMs };
    const agent = createAgentOn(clock, { journal: { ...journal, commit } });
    const action = { operationId: 'a', operationType: 'pay', input: 1, risk: 'low', run };
    return { gate: agent.gate, paying: agent.session('w').action(action) };
  }

  test('is renewed before `run` until a reply comes in time', async () => {
    expect(await payWithSlowReplies(3, () => 'paid').paying).toMatchObject({ attempt: 1 });
  });

  test('that cannot be secured ends its attempt as not executed', async () => {
    const run = vi.fn();
    const { gate, paying } = payWithSlowReplies(Infinity, run);
    await refused(paying, 'JOURNAL_UNAVAILABLE');
    expect(await gate.get('a')).toMatchObject({ status: 'NOT_EXECUTED' });
    expect(run).not.toHaveBeenCalled();
  });

  test('aborts the signal as it lapses, though the journal never answers', async () => {
    const journal = memoryJournal();
    const cutOff = { ...journal };
    const run = async (_input, { signal }) => {
      let answer;
      cutOff.commit = (change) =>
        new Promise((done) => (answer = () => done(journal.commit(change))));
      await new Promise((done) => signal.addEventListener('abort', done));
      cutOff.commit = journal.commit;
      answer?.();
      signal.throwIfAborted();
      return never();
    };
    await refused(rig({ journal: cutOff, leaseMs: 150 }).pay({ run }), UNKNOWN);
  });
});

describe('the halt log', () => {
  const cutTo = (journal, kept) =>
    rig({ journal: { ...journal, halts: async () => (await journal.halts()).slice(0, kept) } })
      .gate;

  test('is witnessed by expected heads', async () => {
    const { journal, gate } = rig();
    const before = (await gate.audit()).heads;
    await gate.halt({ scope: 'journal' });
    expect((await gate.audit({ expectedHeads: before })).verdict).toBe('tail-unverified');
    const expectedHeads = (await gate.audit()).heads;
    expect((await gate.audit({ expectedHeads })).verdict).toBe('valid');
    const { finding } = await cutTo(journal, 0).audit({ expectedHeads });
    expect(finding).toMatchObject({ problem: 'missing', entry: 'halt', sequence: 1 });
  });

  test('is witnessed by the next attempt', async () => {
    const { journal, gate, pay } = rig();
    await gate.halt({ scope: 'journal' });
    await gate.resumeAfterReview();
    await pay();
    const { finding } = await cutTo(journal, 1).audit();
    expect(finding).toMatchObject({ problem: 'missing', entry: 'halt', sequence: 2 });
  });

  test('gets a halt that nobody awaited, once the journal is back', async () => {
    const journal = memoryJournal();
    const flaky = { ...journal, appendHalt: vi.fn(dropped) };
    const { gate, pay } = rig({ journal: flaky });
    void gate.halt('incident', { scope: 'journal' });
    await new Promise((done) => setTimeout(done));
    flaky.appendHalt = journal.appendHalt;
    await refused(pay(), 'GATE_HALTED');
    await expect
      .poll(() => rig({ journal }).gate.currentHalt())
      .toMatchObject({ reason: 'incident' });
  });
});
