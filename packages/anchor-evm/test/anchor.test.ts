import { GENESIS } from '@counterfoil/action-gates';
import { describeAnchor } from '@counterfoil/action-gates/testing';
import { parseGwei } from 'viem';
import { foundry } from 'viem/chains';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pauseWorkflow, readWorkflow } from '../src/index.js';
import { connect } from './support/connect.js';
import { eventually, first, second, useChain } from './support/setting.js';

const setUp = useChain();

describeAnchor('evmAnchor', async (workflows) => (await setUp(workflows)).anchor(), test);

describe('confirmations', () => {
  test('a head counts only once it has them, even on a registry younger than that', async () => {
    const { node, anchor, relay, writer, ref } = await setUp();
    const link = await relay();
    const deep = anchor({ ...link.clients, confirmations: 5 });
    const settled = vi.fn();
    const outcome = deep.extend('payouts', GENESIS, first).finally(settled);
    await eventually(async () => expect((await readWorkflow(writer, ref)).head).toEqual(first));

    await node.mine({ blocks: 3 });
    await link.untilPolled();
    expect(settled).not.toHaveBeenCalled();
    expect([await deep.head('payouts'), await deep.workflowCount()]).toEqual([GENESIS, 0]);

    await node.mine({ blocks: 1 });
    expect(await outcome).toBe('committed');
    expect([await deep.head('payouts'), await deep.workflowCount()]).toEqual([first, 1]);
  });

  test('more of them than the chain has blocks leave the head at genesis', async () => {
    const { anchor } = await setUp();
    await anchor().extend('payouts', GENESIS, first);
    expect(await anchor({ confirmations: 1e6 }).head('payouts')).toEqual(GENESIS);
  });

  test('a head that a reorganisation removes is sent again, and counted afresh', async () => {
    const { node, anchor, relay, writer, ref } = await setUp();
    const link = await relay();
    const isMined = async () => expect((await readWorkflow(writer, ref)).head).toEqual(first);
    const settled = vi.fn();
    const outcome = anchor({ ...link.clients, confirmations: 3 })
      .extend('payouts', GENESIS, first)
      .finally(settled);
    await eventually(isMined);
    await node.mine({ blocks: 1 });

    await node.request({ method: 'anvil_reorg', params: [2, []] });
    await eventually(isMined);
    await node.mine({ blocks: 1 });
    await link.untilPolled();
    expect(settled).not.toHaveBeenCalled();
    await node.mine({ blocks: 1 });
    expect(await outcome).toBe('committed');
  });
});

describe('transactions', () => {
  const isSend = (method) => method === 'eth_sendRawTransaction';

  test('a lost reply costs no second transaction', async () => {
    const { anchor, relay, minedByWriter } = await setUp();
    const link = await relay();
    link.loseReply = isSend;
    expect(await anchor(link.clients).extend('payouts', GENESIS, first)).toBe('committed');
    expect(await minedByWriter()).toBe(1);
  });

  test('one that is slow is not sent twice, even by a later call', async () => {
    const { node, anchor, relay, untilPooled } = await setUp();
    await node.setAutomine(false);
    const link = await relay();
    const slow = anchor(link.clients);
    const outcomes = [slow.extend('payouts', GENESIS, first)];
    await untilPooled();
    outcomes.push(slow.extend('payouts', GENESIS, second));
    await link.untilPolled();
    await node.mine({ blocks: 1 });
    expect(await Promise.all(outcomes)).toEqual(['committed', 'conflict']);
    expect(link.methods.filter(isSend)).toHaveLength(1);
  });

  test('one that is dropped is sent again, with no gap left before the next', async () => {
    const { node, anchor, untilPooled } = await setUp(['a', 'b']);
    await node.setAutomine(false);
    const shared = anchor();
    const outcomes = ['a', 'b'].map((workflow) => shared.extend(workflow, GENESIS, first));
    const [hash] = await untilPooled(2);
    await node.dropTransaction({ hash });
    await node.setIntervalMining({ interval: 1 });
    onTestFinished(() => node.setIntervalMining({ interval: 0 }));
    expect(await Promise.all(outcomes)).toEqual(['committed', 'committed']);
  });

  test.each(['eip1559', 'legacy'])('one of type %s is repriced when fees rise', async (type) => {
    const { chain, node, anchor, writer, pool, untilPooled, minedByWriter } = await setUp();
    await node.setAutomine(false);
    const prepareTransactionRequest = [
      (request) => ({ ...request, type }),
      { runAt: ['beforeFillTransaction'] },
    ];
    const clients = connect(chain.url, writer.key, { ...foundry, prepareTransactionRequest });
    const outcome = anchor(clients).extend('payouts', GENESIS, first);
    const [stuck] = await untilPooled();
    expect((await node.getTransaction({ hash: stuck })).type).toBe(type);

    await node.setNextBlockBaseFeePerGas({ baseFeePerGas: parseGwei('500') });
    onTestFinished(async () => {
      await node.setNextBlockBaseFeePerGas({ baseFeePerGas: parseGwei('1') });
      await node.mine({ blocks: 1 });
    });
    await node.mine({ blocks: 1 });
    await eventually(async () => expect(await pool()).toEqual([expect.not.stringMatching(stuck)]));
    await node.mine({ blocks: 1 });
    expect(await outcome).toBe('committed');
    expect(await minedByWriter()).toBe(1);
  });

  test('anchors that share an account get past a clash of nonces', async () => {
    const workflows = ['a', 'b', 'c', 'd'];
    const { anchor } = await setUp(workflows);
    const outcomes = workflows.map((workflow) => anchor().extend(workflow, GENESIS, first));
    expect(await Promise.all(outcomes)).toEqual(workflows.map(() => 'committed'));
  });

  test('a writer with no funds is told so, after a bounded number of tries', async () => {
    const { node, anchor, writer, relay } = await setUp();
    await node.setBalance({ address: writer.address, value: 0n });
    const link = await relay();
    await expect(anchor(link.clients).extend('payouts', GENESIS, first)).rejects.toMatchObject({
      code: 'CHAIN_REQUEST_FAILED',
      message: expect.stringMatching(/funds|balance/i),
    });
    expect(link.methods.filter(isSend).length).toBeLessThanOrEqual(8);
  });

  test('a paused workflow costs no gas, and can still be read', async () => {
    const { anchor, guardian, ref, minedByWriter } = await setUp();
    await pauseWorkflow(guardian, ref);
    await expect(anchor().extend('payouts', GENESIS, first)).rejects.toMatchObject({
      code: 'WORKFLOW_PAUSED',
    });
    expect(await minedByWriter()).toBe(0);
    expect(await anchor({ walletClient: undefined }).head('payouts')).toEqual(GENESIS);
  });
});

test('a wrong registry, owner or name is an error, never an empty chain', async () => {
  const { anchor, stranger } = await setUp();
  const codeOf = (promise) => promise.catch((error) => error.code);
  const nowhere = anchor({ registry: stranger.address, confirmations: 2 });
  expect(await codeOf(nowhere.head('payouts'))).toBe('REGISTRY_NOT_FOUND');
  expect(await codeOf(nowhere.workflowCount())).toBe('REGISTRY_NOT_FOUND');
  expect(await codeOf(anchor({ owner: stranger.address }).head('payouts'))).toBe('NOT_REGISTERED');
  expect(await codeOf(anchor().head('payout'))).toBe('NOT_REGISTERED');
});

test('the message for an unreachable node leaves out its URL, which may hold a key', async () => {
  const { anchor, relay } = await setUp();
  const link = await relay();
  link.refuse = () => true;
  const error = await anchor(link.clients)
    .head('payouts')
    .catch((thrown) => thrown);
  expect(error.code).toBe('CHAIN_REQUEST_FAILED');
  expect(error.cause.message).toContain('key-123');
  expect(error.message).not.toContain('key-123');
});
