import { GENESIS } from '@counterfoil/action-gates';
import { createWalletClient, http } from 'viem';
import { foundry } from 'viem/chains';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  AnchorError,
  deployRegistry,
  pauseWorkflow,
  readWorkflow,
  registerWorkflow,
  registryAbi,
  setGuardian,
  setWriters,
  unpauseWorkflow,
  workflowId,
} from '../src/index.js';
import { startChain } from './support/chain.js';
import { connect } from './support/connect.js';
import { eventually, first, second, URGENT, useChain } from './support/setting.js';

const setUp = useChain();
const refused = (promise, code, rest = {}) =>
  expect(promise).rejects.toMatchObject({ code, ...rest });

describe('roles', () => {
  test('a new workflow has its writers, its guardian and no checkpoint', async () => {
    const { ref, guardian, writer, otherWriter, stranger } = await setUp();
    expect(await readWorkflow(stranger, ref)).toEqual({
      writers: [writer.address, otherWriter.address],
      guardian: guardian.address,
      paused: false,
      head: GENESIS,
    });
  });

  test('registering a name gives a workflow of the caller, and leaves the same name of another owner alone', async () => {
    const { ref, registry, owner, stranger } = await setUp();
    const before = await readWorkflow(owner, ref);
    const register = (clients, workflow) =>
      registerWorkflow(clients, { registry, workflow, owner: owner.address, writers: [] });

    expect(await register(stranger, 'payouts')).toEqual({ ...ref, owner: stranger.address });
    expect(await readWorkflow(owner, ref)).toEqual(before);

    await register(stranger, 'refunds');
    await refused(readWorkflow(owner, { ...ref, workflow: 'refunds' }), 'NOT_REGISTERED');
    await register(owner, 'refunds');
    await refused(register(owner, 'refunds'), 'ALREADY_REGISTERED');
  });

  test('the owner and the guardian can pause, and only the owner unpauses', async () => {
    const { ref, owner, guardian, writer, stranger } = await setUp();
    for (const other of [writer, stranger])
      await refused(pauseWorkflow(other, ref), 'NOT_GUARDIAN');
    for (const pauser of [owner, guardian]) {
      await pauseWorkflow(pauser, ref);
      for (const other of [guardian, writer, stranger]) {
        await refused(unpauseWorkflow(other, ref), 'NOT_OWNER');
      }
      expect((await readWorkflow(owner, ref)).paused).toBe(true);
      await unpauseWorkflow(owner, ref);
      expect((await readWorkflow(owner, ref)).paused).toBe(false);
    }
  });

  test('only the owner changes the writers and the guardian, and those replaced lose their power', async () => {
    const { ref, owner, guardian, writer, stranger, anchor } = await setUp();
    for (const other of [guardian, writer, stranger]) {
      await refused(setWriters(other, ref, [other.address]), 'NOT_OWNER');
      await refused(setGuardian(other, ref, other.address), 'NOT_OWNER');
    }
    await setWriters(owner, ref, [stranger.address]);
    await setGuardian(owner, ref, undefined);
    expect(await readWorkflow(owner, ref)).toMatchObject({
      writers: [stranger.address],
      guardian: undefined,
    });
    await refused(pauseWorkflow(guardian, ref), 'NOT_GUARDIAN');
    await refused(anchor().extend('payouts', GENESIS, first), 'NOT_WRITER');

    await setGuardian(owner, ref, writer.address);
    await pauseWorkflow(writer, ref);
    expect((await readWorkflow(owner, ref)).paused).toBe(true);
  });

  test('an account that the node signs for can administer and write', async () => {
    const { chain, node, registry, owner, anchor } = await setUp();
    const [account] = await node.request({ method: 'eth_accounts' });
    const walletClient = createWalletClient({
      account,
      chain: foundry,
      transport: http(chain.url),
    });
    const clients = { publicClient: owner.publicClient, walletClient };
    await registerWorkflow(clients, { registry, workflow: 'a', writers: [account] });
    expect(await anchor({ walletClient, owner: account }).extend('a', GENESIS, first)).toBe(
      'committed',
    );
  });
});

test('the contract itself refuses every write that the client would not send', async () => {
  const { ref, registry, owner, guardian, writer, stranger, anchor } = await setUp();
  const onChain = ({ sequence, hash }) => ({ sequence: BigInt(sequence), hash: `0x${hash}` });
  const extend = (by, from, to, workflow = 'payouts') =>
    by.walletClient.writeContract({
      address: registry,
      abi: registryAbi,
      functionName: 'extend',
      args: [workflowId({ ...ref, workflow }), onChain(from), onChain(to)],
    });
  await anchor().extend('payouts', GENESIS, first);

  for (const other of [owner, guardian, stranger]) {
    await expect(extend(other, first, second)).rejects.toThrow('NotWriter()');
  }
  await expect(extend(writer, GENESIS, first, 'other')).rejects.toThrow('NotRegistered()');
  await expect(extend(writer, { ...first, sequence: 0 }, second)).rejects.toThrow('HeadMoved()');
  await expect(extend(writer, { ...second, sequence: 1 }, second)).rejects.toThrow('HeadMoved()');
  await expect(extend(writer, first, { ...second, sequence: 1 })).rejects.toThrow('NotForward()');
  await pauseWorkflow(guardian, ref);
  await expect(extend(writer, first, second)).rejects.toThrow('WorkflowPaused()');
  expect((await readWorkflow(owner, ref)).head).toEqual(first);
});

describe('a pause that did not happen is never reported as done', () => {
  test('when it reverts after it was sent', async () => {
    const { node, owner, guardian, registry, ref } = await setUp();
    await node.setAutomine(false);
    const outcome = pauseWorkflow(guardian, ref).catch((error) => error);
    await eventually(async () => expect((await node.getTxpoolStatus()).pending).toBe(1));
    await owner.walletClient.writeContract({
      address: registry,
      abi: registryAbi,
      functionName: 'setGuardian',
      args: [workflowId(ref), owner.address],
      gas: 100_000n,
      ...URGENT,
    });
    await node.mine({ blocks: 1 });
    expect(await outcome).toMatchObject({ code: 'TRANSACTION_FAILED' });
  });

  test('when the address holds no registry', async () => {
    const { ref, owner, stranger } = await setUp();
    await refused(
      pauseWorkflow(owner, { ...ref, registry: stranger.address }),
      'REGISTRY_NOT_FOUND',
    );
  });

  test('when the wallet is on another chain', async () => {
    const { ref, owner, writer, anchor } = await setUp();
    const other = await startChain('--chain-id', '999');
    onTestFinished(() => other.stop());
    const elsewhere = ({ key }) => connect(other.url, key, { ...foundry, id: 999 }).walletClient;
    const clients = { ...owner, walletClient: elsewhere(owner) };
    const calls = [
      () => pauseWorkflow(clients, ref),
      () => deployRegistry(clients),
      () => anchor({ walletClient: elsewhere(writer) }).extend('payouts', GENESIS, first),
    ];
    for (const call of calls) {
      await refused(call(), 'INVALID_ANCHOR_OPTION', { path: 'walletClient' });
    }
  });
});

test('bad input is refused with its path', async () => {
  const { ref, registry, owner, anchor } = await setUp();
  const register = (change) => () =>
    registerWorkflow(owner, { registry, workflow: 'b', writers: [], ...change });
  const cases = [
    ['registry', register({ registry: undefined })],
    ['workflow', register({ workflow: '' })],
    ['writers', register({ writers: owner.address })],
    ['writers[1]', register({ writers: [owner.address, '0x12'] })],
    ['guardian', register({ guardian: '0xF39Fd6e51aad88F6F4ce6aB8827279cffFb92266' })],
    ['owner', () => pauseWorkflow(owner, { registry, workflow: 'payouts' })],
    ['walletClient', () => pauseWorkflow({ publicClient: owner.publicClient }, ref)],
    ['walletClient', () => anchor({ walletClient: undefined }).extend('payouts', GENESIS, first)],
    ['publicClient', () => anchor({ publicClient: undefined })],
    ['confirmations', () => anchor({ confirmations: 0 })],
    ['confirmations', () => anchor({ confirmations: '3' })],
    ['timeoutMs', () => anchor({ timeoutMs: NaN })],
  ];
  for (const [path, call] of cases) {
    const error = await Promise.resolve()
      .then(call)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(AnchorError);
    expect(error).toMatchObject({ code: 'INVALID_ANCHOR_OPTION', path });
  }
});
