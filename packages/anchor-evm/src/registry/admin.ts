import {
  getAddress,
  zeroAddress,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  type ContractFunctionParameters,
  type Hash,
} from 'viem';
import {
  deployContract,
  readContract,
  simulateContract,
  waitForTransactionReceipt,
  writeContract,
} from 'viem/actions';
import { AnchorError, invalidOption, rethrow } from '../anchor-error.js';
import { registryAbi, registryBytecode } from '../generated/registry.js';
import { assertSameChain, checkWallet, type Clients } from './clients.js';
import { checkAddress, nameHash, workflowId, type WorkflowRef } from './workflow.js';

/** A new workflow. Its owner is the wallet that registers it. */
export interface Registration extends Omit<WorkflowRef, 'owner'> {
  /** The accounts that may commit checkpoints. The owner is one only if it is listed. */
  readonly writers: readonly Address[];
  /** An account that may pause the workflow, and do nothing else. */
  readonly guardian?: Address | undefined;
}

/** Deploys a registry and returns its address. The deployer gets no power over it. */
export async function deployRegistry(clients: Clients): Promise<Address> {
  const { publicClient, walletClient } = clients;
  const { account } = checkWallet(walletClient);
  await assertSameChain(clients).catch(rethrow);
  const hash = await deployContract(walletClient, {
    abi: registryAbi,
    bytecode: registryBytecode,
    account,
    chain: walletClient.chain,
  }).catch(rethrow);
  const receipt = await waitForTransactionReceipt(publicClient, { hash }).catch(rethrow);
  if (receipt.status !== 'success' || !receipt.contractAddress) throw hadNoEffect(hash);
  return getAddress(receipt.contractAddress);
}

/** Registers a workflow that the wallet's account owns, and returns what names it from then on. */
export async function registerWorkflow(
  clients: Clients,
  { registry, workflow, writers, guardian }: Registration,
): Promise<WorkflowRef> {
  const ref = { registry, owner: checkWallet(clients.walletClient).account.address, workflow };
  await transact(clients, ref, 'register', [
    nameHash(workflow),
    checkWriters(writers),
    checkGuardian(guardian),
  ]);
  return ref;
}

/** As the owner, replaces the whole list of writers. Resolves to the mined transaction's hash. */
export async function setWriters(
  clients: Clients,
  ref: WorkflowRef,
  writers: readonly Address[],
): Promise<Hash> {
  return transact(clients, ref, 'setWriters', [workflowId(ref), checkWriters(writers)]);
}

/** As the owner, names the guardian, or with `undefined` removes it. Resolves once mined. */
export async function setGuardian(
  clients: Clients,
  ref: WorkflowRef,
  guardian: Address | undefined,
): Promise<Hash> {
  return transact(clients, ref, 'setGuardian', [workflowId(ref), checkGuardian(guardian)]);
}

/** As the owner or the guardian, blocks the workflow's high-risk actions. Resolves once mined. */
export async function pauseWorkflow(clients: Clients, ref: WorkflowRef): Promise<Hash> {
  return transact(clients, ref, 'pause', [workflowId(ref)]);
}

/** As the owner, lifts a pause. Resolves once mined. */
export async function unpauseWorkflow(clients: Clients, ref: WorkflowRef): Promise<Hash> {
  return transact(clients, ref, 'unpause', [workflowId(ref)]);
}

type Write = ContractFunctionName<typeof registryAbi, 'nonpayable'>;

async function transact<Name extends Write>(
  clients: Clients,
  ref: WorkflowRef,
  functionName: Name,
  args: ContractFunctionArgs<typeof registryAbi, 'nonpayable', Name> & readonly unknown[],
): Promise<Hash> {
  const { publicClient, walletClient } = clients;
  const { account } = checkWallet(walletClient);
  const target = { address: checkAddress(ref.registry, 'registry'), abi: registryAbi };
  try {
    await assertSameChain(clients);
    // A write to an address with no code succeeds; a read does not.
    await readContract(publicClient, { ...target, functionName: 'get', args: [workflowId(ref)] });
    const call: ContractFunctionParameters = { ...target, functionName, args };
    // A refusal found here has its reason, and costs no gas.
    await simulateContract(publicClient, { ...call, account });
    const hash = await writeContract(walletClient, { ...call, account, chain: walletClient.chain });
    const { status } = await waitForTransactionReceipt(publicClient, {
      hash,
      // Otherwise the receipt of an unrelated transaction with this nonce could stand in for ours.
      checkReplacement: false,
    });
    if (status !== 'success') throw hadNoEffect(hash);
    return hash;
  } catch (error) {
    return rethrow(error);
  }
}

function hadNoEffect(hash: Hash): AnchorError {
  return new AnchorError('TRANSACTION_FAILED', `Transaction ${hash} had no effect. Try again.`);
}

function checkWriters(writers: unknown): Address[] {
  if (!Array.isArray(writers)) throw invalidOption('writers', 'must be an array of addresses');
  return writers.map((writer, index) => checkAddress(writer, `writers[${index}]`));
}

function checkGuardian(guardian: Address | undefined): Address {
  return checkAddress(guardian ?? zeroAddress, 'guardian');
}
