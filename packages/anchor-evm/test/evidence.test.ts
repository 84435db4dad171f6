import { sqliteStore } from '@counterfoil/store-sqlite';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { encodeFunctionData, parseEventLogs } from 'viem';
import { expect, onTestFinished, test, vi } from 'vitest';
import { registryAbi, workflowId } from '../src/index.js';
import { payouts } from './support/payouts.js';
import { useChain } from './support/setting.js';

const setUp = useChain();

/** Pays `a`, takes a backup, pays `b` in `workflow`, and opens the backup. */
async function restoredBackup(anchor, workflow: string) {
  const [live, backup] = [scratchFolder(), scratchFolder()];
  async function payAndClose(operationId, options) {
    const store = sqliteStore(join(live, 'journal.db'));
    const { gate, pay } = payouts(anchor(), store.journal);
    await pay(operationId, options);
    expect((await gate.audit()).verdict).toBe('valid');
    await store.close();
  }
  await payAndClose('a', {});
  cpSync(live, backup, { recursive: true });
  await payAndClose('b', { workflow });

  const store = sqliteStore(join(backup, 'journal.db'));
  onTestFinished(() => store.close());
  return store.journal;
}

test('an audit with no wallet finds a cut-off tail, which the journal alone does not show', async () => {
  const { anchor } = await setUp();
  const journal = await restoredBackup(anchor, 'payouts');
  const alone = await payouts(undefined, journal).gate.audit();
  expect(alone.verdict).toBe('tail-unverified');
  expect(await payouts(anchor({ walletClient: undefined }), journal).gate.audit()).toMatchObject({
    verdict: 'invalid',
    finding: { problem: 'missing', workflow: 'payouts', sequence: alone.checkpoints + 1 },
  });
});

test('a cut-off journal cannot pay again, even once it has grown past the head on chain', async () => {
  const { anchor } = await setUp();
  const { gate, pay, paid } = payouts(anchor(), await restoredBackup(anchor, 'payouts'));
  for (let tries = 0; tries < 6; tries++) {
    await expect(pay('b')).rejects.toMatchObject({ code: 'CHECKPOINT_FAILED' });
  }
  expect(paid).toEqual([]);
  expect(await gate.audit()).toMatchObject({ verdict: 'invalid', finding: { problem: 'edited' } });
});

test('a workflow that was cut off whole is noticed, and named once its name is given', async () => {
  const workflows = ['payouts', 'refunds'];
  const { anchor } = await setUp(workflows);
  const { gate } = payouts(anchor(), await restoredBackup(anchor, 'refunds'));
  expect((await gate.audit()).verdict).toBe('tail-unverified');
  expect((await gate.audit({ workflows })).finding).toMatchObject({
    problem: 'missing',
    workflow: 'refunds',
    sequence: 1,
  });
});

test('transactions and logs hold nothing but the id of the workflow and its heads', async () => {
  const { node, anchor, registry, ref } = await setUp();
  const fromBlock = (await node.getBlockNumber()) + 1n;
  const { gate, pay, journal } = payouts(anchor());
  await pay('a', { input: { iban: 'DE89370400440532013000' } });
  await gate.anchorPending();

  const checkpoints = await journal.checkpoints('payouts', 0, 100);
  const heads = checkpoints.map(({ sequence, hash }) => ({
    sequence: BigInt(sequence),
    hash: `0x${hash}`,
  }));
  const logs = await node.getLogs({ address: registry, fromBlock });
  expect(logs.length).toBeGreaterThanOrEqual(2);
  let from = { sequence: 0n, hash: `0x${'0'.repeat(64)}` };
  for (const log of logs) {
    const [
      {
        args: { id, ...to },
      },
    ] = parseEventLogs({ abi: registryAbi, logs: [log] });
    expect(heads).toContainEqual(to);
    const { input } = await node.getTransaction({ hash: log.transactionHash });
    expect(input).toBe(
      encodeFunctionData({ abi: registryAbi, functionName: 'extend', args: [id, from, to] }),
    );
    expect(id).toBe(workflowId(ref));
    from = to;
  }
});

test('a head cannot be found by guessing the action: the same one at the same time gives another', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  async function headAtRun() {
    const anchor = (await setUp()).anchor();
    let head;
    await payouts(anchor).pay('a', { during: async () => (head = await anchor.head('payouts')) });
    return head;
  }
  const [one, other] = [await headAtRun(), await headAtRun()];
  expect([one.sequence, other.sequence]).toEqual([1, 1]);
  expect(one.hash).not.toBe(other.hash);
});
