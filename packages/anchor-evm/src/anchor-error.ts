import { brandError, CounterfoilError } from '@counterfoil/canonical-json';
import { BaseError, ContractFunctionRevertedError, ContractFunctionZeroDataError } from 'viem';
import type { registryAbi } from './generated/registry.js';

/** Why the chain did not do what was asked. */
export type AnchorErrorCode =
  | 'ALREADY_REGISTERED'
  | 'ANCHOR_TIMEOUT'
  | 'CHAIN_REQUEST_FAILED'
  | 'HEAD_MOVED'
  | 'INVALID_ANCHOR_OPTION'
  | 'NOT_GUARDIAN'
  | 'NOT_OWNER'
  | 'NOT_REGISTERED'
  | 'NOT_WRITER'
  | 'REGISTRY_NOT_FOUND'
  | 'TRANSACTION_FAILED'
  | 'WORKFLOW_PAUSED';

/** Every failure of this package. A gate reports it as the `cause` of `CHECKPOINT_FAILED`. */
export class AnchorError extends CounterfoilError<AnchorErrorCode> {
  static {
    brandError(this, 'AnchorError');
  }
}

type Refusal = Extract<(typeof registryAbi)[number], { type: 'error' }>['name'];

const REFUSALS: Record<Refusal, readonly [AnchorErrorCode, string]> = {
  AlreadyRegistered: [
    'ALREADY_REGISTERED',
    'This owner has registered the workflow already. Change it with setWriters or setGuardian.',
  ],
  HeadMoved: ['HEAD_MOVED', 'Another writer has moved the head. Read it again.'],
  NotForward: ['INVALID_ANCHOR_OPTION', 'A head can only move to a higher sequence.'],
  NotOwner: ['NOT_OWNER', "Only the workflow's owner may do this. Use the owner's wallet."],
  NotOwnerOrGuardian: [
    'NOT_GUARDIAN',
    "Only the workflow's owner or guardian may pause it. Use the wallet of either.",
  ],
  NotRegistered: [
    'NOT_REGISTERED',
    'This owner has no workflow of that name in the registry. Check both, or call registerWorkflow.',
  ],
  NotWriter: [
    'NOT_WRITER',
    'This account is not a writer of the workflow. Its owner can add it with setWriters.',
  ],
  WorkflowPaused: [
    'WORKFLOW_PAUSED',
    'The workflow is paused on chain. Its owner can lift that with unpauseWorkflow.',
  ],
};

/** The error for one of the contract's refusals, whether it reverted or was foreseen. */
export function refusal(name: Refusal): AnchorError {
  return new AnchorError(...REFUSALS[name]);
}

/** Turns whatever viem threw into an error with a stable code. */
function toAnchorError(cause: unknown): AnchorError {
  if (cause instanceof AnchorError) return cause;
  if (!(cause instanceof BaseError)) return requestFailed(String(cause), cause);

  if (cause.cause instanceof ContractFunctionZeroDataError) {
    return new AnchorError(
      'REGISTRY_NOT_FOUND',
      "There is no contract at the registry's address. Check the address and the client's chain.",
      { cause },
    );
  }
  if (cause.cause instanceof ContractFunctionRevertedError) {
    const name = cause.cause.data?.errorName ?? '';
    if (isRefusal(name)) return refusal(name);
  }
  // Not viem's `message`: it holds the node's URL, which often holds an API key.
  return requestFailed([cause.shortMessage.split('\n')[0], cause.details].join(' ').trim(), cause);
}

/** For `.catch`: passes a failure on as an `AnchorError`. */
export function rethrow(cause: unknown): never {
  throw toAnchorError(cause);
}

/** Whether `error` is an `AnchorError` with one of these codes. */
export function hasCode(error: unknown, ...codes: AnchorErrorCode[]): error is AnchorError {
  return error instanceof AnchorError && codes.includes(error.code);
}

/** The error for a bad value at `path` in the caller's options. */
export function invalidOption(path: string, problem: string): AnchorError {
  return new AnchorError('INVALID_ANCHOR_OPTION', `${path} ${problem}.`, { path });
}

function isRefusal(name: string): name is Refusal {
  return Object.hasOwn(REFUSALS, name);
}

function requestFailed(reason: string, cause: unknown): AnchorError {
  return new AnchorError(
    'CHAIN_REQUEST_FAILED',
    `A request to the chain failed (${reason}). Check the node and the account, then try again.`,
    { cause },
  );
}
