import { GENESIS } from '@counterfoil/action-gates';
import { describeAnchor } from '@counterfoil/action-gates/testing';
import { parseGwei } from 'viem';
import { foundry } from 'viem/chains';
import { describe, expect, test, vi } from 'vitest';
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

  /**
   * A chain that mines only when told, and a writer whose fee estimate follows `market`. Raising
   * the base fee would not do: anvil evicts what that leaves underpriced, where other nodes keep it.
   */
  async function congested(type = 'eip1559') {
    const setting = await setUp(['a', 'b']);
    await setting.node.setAutomine(false);
    const link = await setting.relay();
    const market = { fee: parseGwei('10') };
    const estimateFeesPerGas = (asked) =>
      asked.type === 'legacy'
        ? { gasPrice: market.fee }
        : { maxFeePerGas: market.fee, maxPriorityFeePerGas: parseGwei('1') };
    const price = (request) => ({ ...request, type, ...estimateFeesPerGas({ type }) });
    const clients = connect(link.url, setting.writer.key, {
      ...foundry,
      fees: { estimateFeesPerGas },
      prepareTransactionRequest: [
        (request) => (request.gasPrice || request.maxFeePerGas ? request : price(request)),
        { runAt: ['beforeFillTransaction'] },
      ],
    });
    const shared = setting.anchor(clients);

    /** Leaves a transaction in the pool that no call is waiting for. */
    async function abandon(workflow) {
      const before = (await setting.pool()).length;
      const outcome = shared.extend(workflow, GENESIS, first).catch((error) => error.code);
      const hash = (await setting.untilPooled(before + 1)).at(-1);
      await link.untilPolled();
      link.refuse = () => true;
      expect(await outcome).toBe('CHAIN_REQUEST_FAILED');
      link.refuse = () => false;
      return hash;
    }
    return { ...setting, link, market, shared, abandon };
  }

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

  test('one that is dropped is sent again', async () => {
    const { node, shared, untilPooled } = await congested();
    const outcome = shared.extend('a', GENESIS, first);
    const [hash] = await untilPooled();
    await node.dropTransaction({ hash });
    await untilPooled();
    await node.mine({ blocks: 1 });
    expect(await outcome).toBe('committed');
  });

  test('one is not left waiting behind a nonce that was dropped', async () => {
    const { node, shared, abandon, untilPooled } = await congested();
    const [dropped, behind] = [await abandon('a'), await abandon('b')];
    const raw = await node.request({ method: 'eth_getRawTransactionByHash', params: [behind] });
    await node.dropTransaction({ hash: dropped });
    // Anvil drops the later one too, where other nodes queue it.
    await node.sendRawTransaction({ serializedTransaction: raw });
    expect(await node.getTxpoolStatus()).toEqual({ pending: 0, queued: 1 });

    const outcome = shared.extend('b', GENESIS, first);
    await untilPooled(2);
    await node.mine({ blocks: 1 });
    expect(await outcome).toBe('committed');
  });

  test.each(['eip1559', 'legacy'])('one of type %s is replaced when fees rise', async (type) => {
    const { node, link, shared, market, pool, untilPooled, minedByWriter } = await congested(type);
    const outcome = shared.extend('a', GENESIS, first);
    const [stuck] = await untilPooled();
    market.fee *= 2n;
    await eventually(async () => expect(await pool()).toEqual([expect.not.stringMatching(stuck)]));
    await link.untilPolled();
    expect(link.methods.filter(isSend)).toHaveLength(2);
    const replacement = await node.getTransaction({ hash: (await pool())[0] });
    expect(replacement.type).toBe(type);
    expect(replacement.maxFeePerGas ?? replacement.gasPrice).toBe(market.fee);

    await node.mine({ blocks: 1 });
    expect(await outcome).toBe('committed');
    expect(await minedByWriter()).toBe(1);
  });

  test('one left underpriced by a workflow that gave up does not hold up the next', async () => {
    const { node, shared, market, abandon, pool, untilPooled } = await congested();
    const stuck = await abandon('a');
    market.fee *= 2n;
    const outcome = shared.extend('b', GENESIS, first);
    await untilPooled(2);
    expect(await pool()).not.toContain(stuck);
    await node.mine({ blocks: 1 });
    expect(await outcome).toBe('committed');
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
