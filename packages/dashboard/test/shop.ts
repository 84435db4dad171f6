import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createAgent, verifyEvidence } from '@counterfoil/action-gates';
import {
  buildReceipt,
  generateKeyPair,
  loadTrace,
  RunHost,
  RunSuspended,
  signReceipt,
  Suspension,
} from '@counterfoil/receipts';
import { sqliteStore } from '@counterfoil/store-sqlite';
import { startDashboard } from '../src/index.js';

const GRANTS = ['model', 'orders', 'db', 'fraud', 'email', 'action'];

/** A small refund service on a real store, with a dashboard over it. */
export async function openShop(options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'counterfoil-'));
  const store = sqliteStore(join(folder, 'shop.db'));
  const { traces } = store;
  const agent = createAgent({ journal: store.journal, settleMs: 1 });
  const { gate } = agent;
  const session = agent.session('refunds');
  const { privateKey, publicKey } = await generateKeyPair();
  const conclude = async (finished) => ({
    receipt: await signReceipt(buildReceipt(finished), privateKey),
  });
  const paid = [];

  async function drive(host, program) {
    try {
      await host.finish(await Promise.race([program(host), host.halted]));
    } catch (error) {
      if (!(error instanceof RunSuspended)) await host.fail(error);
    }
    return host.runId;
  }
  const record = (runner, input, program) =>
    drive(
      new RunHost({
        mode: 'record',
        runner,
        input,
        grants: GRANTS,
        keepArgs: true,
        store: traces,
        conclude,
      }),
      program,
    );

  const pay = (host, operationId, input) =>
    host.call(
      'action',
      'refund',
      { operationId, input },
      () => {
        const run = () => ({ result: { payment: `pay_${paid.push(operationId)}` } });
        return session
          .action({ operationId, operationType: 'refund', input, runId: host.runId, run })
          .catch(({ code }) => {
            throw new Suspension({ operationId, code });
          });
      },
      { retryable: true },
    );

  const refund = (order, cents) => async (host) => {
    const slowly = (ms, value) => () => delay(ms, value);
    await host.call('orders', 'get', { order }, async () => {
      await host.call('db', 'select', { table: 'orders' }, slowly(14, { rows: 1 }));
      await host.call('db', 'select', { table: 'payments' }, slowly(9, { rows: 2 }));
      return { order, item: 'Desk lamp', totalCents: 8900 };
    });
    await Promise.allSettled([
      host.call('fraud', 'score', { order }, () =>
        delay(22).then(() => Promise.reject(new Error('Timed out'))),
      ),
      host.call(
        'model',
        'classify',
        { prompt: 'The lamp arrived cracked.' },
        slowly(48, { reason: 'damaged', cents }),
      ),
    ]);
    await host.call('fraud', 'score', { order, retry: 1 }, slowly(16, { risk: 0.02 }));
    const words = host.stream('model', 'draft reply', { tone: 'warm' }, async function* () {
      for (const word of ['Your ', 'refund ', 'is ', 'on ', 'its ', 'way.']) yield delay(8, word);
    });
    let reply = '';
    for await (const word of words) reply += word;
    await pay(host, `refund:${order}`, {
      order,
      cents,
      currency: 'USD',
      to: { card: 'Visa 4242', country: 'US' },
    });
    await host.call('email', 'send', { reply }, slowly(18, { queued: true }));
    return { refundedCents: cents, reply };
  };

  const dashboard = await startDashboard({
    traces,
    gate,
    publicKeys: publicKey,
    checkActions,
    ...options,
  });
  const shop = {
    url: dashboard.url,
    traces,
    gate,
    paid,
    record,
    start: (order, cents = 4200) => record('refund', { order }, refund(order, cents)),
    async resume(runId, order, cents = 4200) {
      const trace = await loadTrace(traces, runId);
      return drive(
        new RunHost({ mode: 'resume', trace, store: traces, conclude }),
        refund(order, cents),
      );
    },
    async complete(order, cents = 4200) {
      const runId = await shop.start(order, cents);
      const { operationId, inputCommitment } = await gate.get(`refund:${order}`);
      await gate.approve(operationId, { inputCommitment, by: 'on-call' });
      return shop.resume(runId, order, cents);
    },
    /** Leaves an operation waiting for approval or, with low risk, unknown. */
    ask: (operationId, input, risk = 'high') =>
      session
        .action({
          operationId,
          operationType: 'payout',
          input,
          risk,
          run: () => Promise.reject(new Error('connection reset')),
        })
        .catch((error) => error),
    /** Leaves an operation for review: a frozen worker's attempt succeeds after the next one. */
    async succeedTwice(operationId) {
      const action = { operationId, operationType: 'payout', input: {}, risk: 'low' };
      let frozen;
      const journal = new Proxy(store.journal, {
        get:
          (real, method) =>
          async (...args) => {
            await frozen;
            return real[method](...args);
          },
      });
      const worker = createAgent({ journal, leaseMs: 1000, settleMs: 1 });
      const overtake = async () => {
        while ((await gate.get(operationId)).status !== 'UNKNOWN') await delay(50);
        await delay(10); // Past settleMs.
        await gate.resolve(operationId, { status: 'not_executed' }, { attempt: 1, by: 'on-call' });
        return session.action({ ...action, run: () => ({ result: 2 }) });
      };
      const run = () => (frozen = overtake()).then(() => ({ result: 1 }));
      await worker.session('refunds').action({ ...action, run });
    },
    async export(runId) {
      const { operations } = await gate.list({ runId });
      return {
        trace: await loadTrace(traces, runId),
        signedReceipt: (await traces.get(runId)).receipt,
        actions: await Promise.all(operations.map(({ operationId }) => gate.evidence(operationId))),
      };
    },
    async close() {
      await dashboard.close();
      await store.close();
      rmSync(folder, { recursive: true });
    },
  };
  return shop;
}

function checkActions({ actions = [] }) {
  const faults = actions.map((evidence) => verifyEvidence(evidence)).filter(({ ok }) => !ok);
  const reasons = faults.map(({ message }) => ({ code: 'evidence-mismatch', message }));
  return { status: faults.length === 0 ? 'passed' : 'failed', reasons };
}

/** Records a run of `count` crossings. */
export function recordLongRun(shop, count) {
  return shop.record('backfill', { count }, async (host) => {
    for (let start = 0; start < count; start += 100) {
      const batch = Array.from({ length: 100 }, (_, offset) => start + offset);
      await Promise.all(
        batch.map((id) =>
          host.call('orders', 'get', { id }, () => ({ id, note: `Order ${id}. `.repeat(16) })),
        ),
      );
    }
    return { count };
  });
}
