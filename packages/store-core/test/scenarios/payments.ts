import { createAgent } from '@counterfoil/action-gates';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startPayee } from './payee.js';
import { change, range } from './samples.js';

const PAYMENTS = Number(process.env.CRASH_PAYMENTS ?? 2000);
const SEED = Number(process.env.CRASH_SEED ?? 1);
const WORKERS = 4;
const PATIENT = { timeout: 60_000 };

export function paymentScenarios(kit) {
  test('20 calls from two processes make one payment', async () => {
    const [location, payee] = await Promise.all([kit.createLocation(), startPayee()]);
    const workers = await Promise.all(range(2).map(() => kit.startWorker(location)));
    const request = { payee: payee.url, id: 'once', calls: 10 };
    const replies = await Promise.all(workers.map((worker) => worker.call('payAtOnce', request)));

    const results = replies.flatMap(({ value }) => value);
    expect(payee.ledger).toEqual(['once']);
    expect(results.map(({ result }) => result)).toEqual(range(20).map(() => ({ line: 1 })));
    expect(results.filter(({ reused }) => !reused)).toHaveLength(1);
  });

  test('a death after the effect blocks until a reconciler finds the payment', async () => {
    const [location, payee] = await Promise.all([kit.createLocation(), startPayee()]);
    const [first, second] = await Promise.all(range(2).map(() => kit.startWorker(location)));
    const request = { payee: payee.url, id: 'p', leaseMs: 500 };
    const death = await first.call('pay', { ...request, dieAfterEffect: true });
    expect(death.signal).toBe('SIGKILL');

    const { gate } = createAgent({ journal: kit.open(location).journal });
    await expect.poll(async () => (await gate.get('p')).status, PATIENT).toBe('UNKNOWN');
    const blocked = await second.call('pay', { ...request, reconcile: false });
    expect(blocked.error.code).toBe('EXTERNAL_ACTION_STATUS_UNKNOWN');
    const { value } = await second.call('pay', request);
    expect(value).toMatchObject({ result: { line: 1 }, reused: true, attempt: 1 });
    expect(payee.ledger).toEqual(['p']);
  });

  test('no process gets a claim in after a halt has resolved', async () => {
    const location = await kit.createLocation();
    const { journal } = kit.open(location);
    const workers = await Promise.all(range(2).map(() => kit.startWorker(location)));
    const claiming = workers.map((worker, n) => worker.call('claimUntilHalted', { name: `${n}:` }));
    await expect
      .poll(async () => (await journal.read(['0:50', '1:50'])).operations, PATIENT)
      .toHaveLength(2);

    await journal.appendHalt({ sequence: 1, text: 'halt' });
    const atHalt = await journal.heads();
    expect(await Promise.all(claiming)).toEqual([{ value: null }, { value: null }]);
    expect(await journal.heads()).toEqual(atHalt);
  });

  test('processes that write the same rows in opposite orders each win or lose cleanly', async () => {
    const location = await kit.createLocation();
    const workers = await Promise.all(range(2).map(() => kit.startWorker(location)));
    for (const revision of [1, 2, 3, 4]) {
      const changes = range(200).map((n) => ({
        ...change(`op${n}`, revision),
        checkpoint: revision % 2 ? undefined : { workflow: `w${n}`, text: 'checkpoint' },
      }));
      const [up, down] = await Promise.all([
        workers[0].call('commit', { changes }),
        workers[1].call('commit', { changes: changes.toReversed() }),
      ]);
      const pairs = up.value.map((outcome, n) => [outcome, down.value.at(-1 - n)].sort());
      expect(pairs).toEqual(changes.map(() => ['committed', 'conflict']));
    }
  });

  test(`${WORKERS} processes, killed at random, make ${PAYMENTS} payments once each`, async () => {
    const location = await kit.createLocation();
    const ids = range(PAYMENTS).map((n) => `payment:${n}`);
    const { payee, deaths } = await payThroughCrashes(kit, location, ids);

    expect(payee.ledger.toSorted()).toEqual(ids.toSorted());
    expect(deaths).toBeGreaterThan(5);
    expect(payee.lookups.confirmed).toBeGreaterThan(0);
    const { gate } = createAgent({ journal: kit.open(location).journal });
    const report = await gate.audit();
    expect(report).toMatchObject({ verdict: 'tail-unverified', operations: PAYMENTS });
    expect((await gate.audit({ expectedHeads: report.heads })).verdict).toBe('valid');
    expect((await gate.list({ needsAttention: true })).operations).toEqual([]);
  });
}

/** Has every worker pay all of `ids`, and replaces each one that is killed. */
async function payThroughCrashes(kit, location, ids) {
  const kill = fc.record({
    atPayment: fc.noBias(fc.nat(ids.length)),
    slot: fc.noBias(fc.nat(WORKERS - 1)),
    afterMs: fc.noBias(fc.nat(20)),
  });
  const kills = fc.sample(kill, { seed: SEED, numRuns: ids.length / 80 });
  const workers = [];
  let restarted;
  let deaths = 0;

  const payee = await startPayee((count) => {
    if (count === ids.length >> 1) restarted = kit.restart?.();
    for (const { atPayment, slot, afterMs } of kills) {
      if (atPayment === count) setTimeout(() => workers[slot]?.kill(), afterMs);
    }
  });
  const keepWorking = async (slot) => {
    // Two pairs work from opposite ends, so that there is always a race and always parallel work.
    const order = slot % 2 ? ids.toReversed() : ids;
    for (; ; deaths++) {
      workers[slot] = await kit.startWorker(location);
      const request = { payee: payee.url, ids: order, lanes: 16, leaseMs: 1000 };
      const reply = await workers[slot].call('payAll', request);
      if (reply.signal !== 'SIGKILL') return expect(reply).toEqual({ value: null });
    }
  };
  await Promise.all(range(WORKERS).map(keepWorking));
  await restarted;
  return { payee, deaths };
}
