import { extendChain, memoryJournal } from '@counterfoil/action-gates';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  pauseWorkflow,
  readWorkflow,
  registryAbi,
  setWriters,
  unpauseWorkflow,
  workflowId,
} from '../src/index.js';
import { expectBlocked, payouts } from './support/payouts.js';
import { eventually, URGENT, useChain } from './support/setting.js';

const setUp = useChain();

/** An action whose `PRE_ACTION` is mined, and has the first of its three confirmations. */
async function awaitingConfirmations() {
  const setting = await setUp();
  const link = await setting.relay();
  const worker = payouts(setting.anchor({ ...link.clients, confirmations: 3 }));
  const action = worker.pay('a');
  action.catch(() => {});
  await eventually(async () => {
    expect((await readWorkflow(setting.writer, setting.ref)).head.sequence).toBe(1);
  });
  // Ends the wait for the confirmations of the outcome.
  onTestFinished(() => void (link.refuse = () => true));
  return { ...setting, ...worker, link, action };
}

test('a high-risk action runs only once its PRE_ACTION checkpoint has its confirmations', async () => {
  const { node, link, action, paid, journal, writer, ref } = await awaitingConfirmations();
  const [{ sequence, hash, text }] = await journal.checkpoints('payouts', 0, 1);
  expect(JSON.parse(text).kind).toBe('PRE_ACTION');
  expect((await readWorkflow(writer, ref)).head).toEqual({ sequence, hash });

  await node.mine({ blocks: 1 });
  await link.untilPolled();
  expect(paid).toEqual([]);

  await node.mine({ blocks: 1 });
  expect(await action).toMatchObject({ result: 'paid', reused: false });
  expect(paid).toEqual(['a']);
});

test('actions that wait together share transactions', async () => {
  const { anchor, minedByWriter } = await setUp();
  const { gate, pay, paid } = payouts(anchor());
  await Promise.all(Array.from({ length: 64 }, (_, index) => pay(`pay-${index}`)));
  expect(new Set(paid).size).toBe(64);
  expect(await gate.audit()).toMatchObject({ verdict: 'valid', operations: 64 });
  expect(await minedByWriter()).toBeLessThan(16);
});

describe('a pause', () => {
  test.each(['owner', 'guardian'])('by the %s blocks the next action', async (role) => {
    const setting = await setUp();
    const { gate, pay, paid } = payouts(setting.anchor());
    await pay('a');
    await pauseWorkflow(setting[role], setting.ref);
    await expectBlocked(pay('b'), 'WORKFLOW_PAUSED');
    await expectBlocked(pay('b'), 'WORKFLOW_PAUSED');
    expect(paid).toEqual(['a']);

    await unpauseWorkflow(setting.owner, setting.ref);
    await pay('b');
    expect(paid).toEqual(['a', 'b']);
    expect((await gate.audit()).verdict).toBe('valid');
  });

  test('blocks an action whose checkpoint was mined before it', async () => {
    const { node, guardian, ref, action, paid } = await awaitingConfirmations();
    await pauseWorkflow(guardian, ref);
    await node.mine({ blocks: 1 });
    await expectBlocked(action, 'WORKFLOW_PAUSED');
    expect(paid).toEqual([]);
  });

  test('leaves alone other workflows, low-risk actions and confirmed results', async () => {
    const { anchor, guardian, ref } = await setUp(['payouts', 'refunds']);
    const { pay, paid } = payouts(anchor());
    await pay('a');
    await pauseWorkflow(guardian, ref);
    expect((await pay('a')).reused).toBe(true);
    await pay('b', { risk: 'low' });
    await pay('c', { workflow: 'refunds' });
    expect(paid).toEqual(['a', 'b', 'c']);
  });

  test('during an action does not fail it, and its outcome is anchored later', async () => {
    const { anchor, owner, ref } = await setUp();
    const { gate, pay } = payouts(anchor());
    expect((await pay('a', { during: () => pauseWorkflow(owner, ref) })).result).toBe('paid');
    expect((await gate.audit()).verdict).toBe('tail-unverified');

    await unpauseWorkflow(owner, ref);
    await gate.anchorPending();
    expect((await gate.audit()).verdict).toBe('valid');
  });
});

test('a workflow that a bad head has blocked can move to a new name, where it is anchored', async () => {
  const { anchor, otherWriter, guardian, owner, ref } = await setUp(['payouts', 'payouts-2']);
  const { gate, pay, paid } = payouts(anchor());
  await pay('a');
  await gate.anchorPending();
  const head = await anchor().head('payouts');
  await anchor(otherWriter).extend('payouts', head, extendChain(head, 'from another journal'));
  await expect(pay('b')).rejects.toMatchObject({ code: 'CHECKPOINT_FAILED' });

  const moved = { ...ref, workflow: 'payouts-2' };
  await pauseWorkflow(guardian, moved);
  await expectBlocked(pay('b', { workflow: 'payouts-2' }), 'WORKFLOW_PAUSED');
  await unpauseWorkflow(owner, moved);
  for (const id of ['a', 'b']) await pay(id, { workflow: 'payouts-2' });
  expect(paid).toEqual(['a', 'b']);
  expect((await anchor().head('payouts-2')).sequence).toBeGreaterThan(0);
});

describe('fails closed, and then pays once', () => {
  test('with a writer that was removed', async () => {
    const { anchor, owner, writer, ref } = await setUp();
    const { pay, paid } = payouts(anchor());
    await setWriters(owner, ref, []);
    await expectBlocked(pay('a'), 'NOT_WRITER');
    expect(paid).toEqual([]);
    await setWriters(owner, ref, [writer.address]);
    await pay('a');
    expect(paid).toEqual(['a']);
  });

  test('with a node that is down', async () => {
    const { anchor, relay } = await setUp();
    const link = await relay();
    const { gate, pay, paid } = payouts(anchor(link.clients));
    link.refuse = () => true;
    await expectBlocked(pay('a'), 'CHAIN_REQUEST_FAILED');
    expect(paid).toEqual([]);
    expect((await gate.audit()).verdict).toBe('tail-unverified');

    link.refuse = () => false;
    await pay('a');
    expect(paid).toEqual(['a']);
    expect((await gate.audit()).verdict).toBe('valid');
  });

  test('with a transaction that is mined and reverts', async () => {
    const { node, anchor, owner, guardian, registry, ref, untilPooled } = await setUp();
    const { gate, pay, paid } = payouts(anchor());
    await node.setAutomine(false);
    const blocked = expectBlocked(pay('a'), 'WORKFLOW_PAUSED');
    const [hash] = await untilPooled();
    await guardian.walletClient.writeContract({
      address: registry,
      abi: registryAbi,
      functionName: 'pause',
      args: [workflowId(ref)],
      ...URGENT,
    });
    await node.mine({ blocks: 1 });
    await blocked;
    expect((await node.getTransactionReceipt({ hash })).status).toBe('reverted');
    expect(paid).toEqual([]);

    await node.setAutomine(true);
    await unpauseWorkflow(owner, ref);
    await pay('a');
    expect(paid).toEqual(['a']);
    expect((await gate.audit()).verdict).toBe('valid');
  });

  test.each([
    ['is never mined', (node, hash) => node.dropTransaction({ hash })],
    ['is mined too late', (node) => node.mine({ blocks: 1 })],
  ])('with a transaction that %s', async (_fate, befall) => {
    const { node, anchor, untilPooled } = await setUp();
    const impatient = payouts(anchor({ timeoutMs: 300 }));
    await node.setAutomine(false);
    let hash;
    // On a slow machine the time can run out before anything is sent.
    while (!hash) {
      await expectBlocked(impatient.pay('a'), 'ANCHOR_TIMEOUT');
      if ((await node.getTxpoolStatus()).pending > 0) [hash] = await untilPooled();
    }
    await befall(node, hash);
    await node.setAutomine(true);

    const { gate, pay, paid } = payouts(anchor(), impatient.journal);
    await pay('a');
    expect((await impatient.pay('a')).reused).toBe(true);
    expect([impatient.paid, paid]).toEqual([[], ['a']]);
    expect((await gate.audit()).verdict).toBe('valid');
  });
});

test('a reorganisation deeper than the confirmations is caught up, and repeats nothing', async () => {
  const { node, anchor, writer, ref } = await setUp();
  const { gate, pay, paid } = payouts(anchor());
  const id = await node.snapshot();
  await pay('a');
  await gate.anchorPending();
  await node.revert({ id });
  expect((await readWorkflow(writer, ref)).head.sequence).toBe(0);

  await Promise.all([pay('a'), pay('b')]);
  expect(paid).toEqual(['a', 'b']);
  expect((await gate.audit()).verdict).toBe('valid');
});

test('a journal with a long past is anchored in one transaction', async () => {
  const { anchor, minedByWriter } = await setUp();
  const journal = memoryJournal();
  const before = payouts(undefined, journal);
  await Promise.all(Array.from({ length: 600 }, (_, index) => before.pay(`pay-${index}`)));
  const { gate } = payouts(anchor(), journal);
  await gate.anchorPending();
  expect(await gate.audit()).toMatchObject({ verdict: 'valid', operations: 600 });
  expect(await minedByWriter()).toBe(1);
});
