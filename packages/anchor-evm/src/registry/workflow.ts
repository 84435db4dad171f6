import type { ChainHead } from '@counterfoil/action-gates';
import {
  encodeAbiParameters,
  isAddress,
  keccak256,
  stringToBytes,
  zeroAddress,
  type Address,
  type Hex,
} from 'viem';
import { readContract } from 'viem/actions';
import { invalidOption, refusal, rethrow } from '../anchor-error.js';
import { registryAbi } from '../generated/registry.js';
import type { Clients } from './clients.js';

/** Names one workflow on a chain. Two owners can use the same name and never meet. */
export interface WorkflowRef {
  /** The address that `deployRegistry` returned. */
  readonly registry: Address;
  /** The account that registered the workflow. */
  readonly owner: Address;
  /** The name given to `agent.session`. */
  readonly workflow: string;
}

/** What the registry holds for a workflow. */
export interface WorkflowState {
  readonly writers: readonly Address[];
  readonly guardian: Address | undefined;
  readonly paused: boolean;
  /** The newest checkpoint committed. Its sequence is 0 before the first. */
  readonly head: ChainHead;
}

/** Reads a workflow at the newest block, or at `blockNumber`. Throws if it is not registered. */
export async function readWorkflow(
  { publicClient }: Pick<Clients, 'publicClient'>,
  ref: WorkflowRef,
  blockNumber?: bigint,
): Promise<WorkflowState> {
  const { owner, writers, guardian, paused, sequence, hash } = await readContract(publicClient, {
    address: checkAddress(ref.registry, 'registry'),
    abi: registryAbi,
    functionName: 'get',
    args: [workflowId(ref)],
    blockNumber,
  }).catch(rethrow);
  if (owner === zeroAddress) throw refusal('NotRegistered');
  return {
    writers,
    guardian: guardian === zeroAddress ? undefined : guardian,
    paused,
    head: { sequence: Number(sequence), hash: hash.slice(2) },
  };
}

/** The `id` that the contract's functions and events use for a workflow. */
export function workflowId({ owner, workflow }: Omit<WorkflowRef, 'registry'>): Hex {
  return keccak256(
    encodeAbiParameters(
      [{ type: 'address' }, { type: 'bytes32' }],
      [checkAddress(owner, 'owner'), nameHash(workflow)],
    ),
  );
}

/** All that the chain sees of a workflow's name. */
export function nameHash(workflow: unknown): Hex {
  if (typeof workflow !== 'string' || workflow === '') {
    throw invalidOption('workflow', 'must be the name given to agent.session');
  }
  return keccak256(stringToBytes(workflow));
}

/** Returns `value` if it is an address whose checksum, if it has one, is right. */
export function checkAddress(value: unknown, path: string): Address {
  if (typeof value === 'string' && isAddress(value)) return value;
  throw invalidOption(path, 'must be an address: 0x and 40 hex digits, with a correct checksum');
}
