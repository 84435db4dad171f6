import { invalidOption } from '../anchor-error.js';
import type { Clients } from '../registry/clients.js';
import { checkAddress, type WorkflowRef } from '../registry/workflow.js';

const MINING_ALLOWANCE_MS = 120_000;
const CONFIRMATION_ALLOWANCE_MS = 15_000;

/** Where one journal's workflows are registered, and how to reach them. */
export interface EvmAnchorOptions extends Omit<WorkflowRef, 'workflow'> {
  readonly publicClient: Clients['publicClient'];
  /** A writer's wallet. Without one the anchor can only be read, which is all that an audit needs. */
  readonly walletClient?: Clients['walletClient'] | undefined;
  /** The blocks that make a checkpoint count, its own included. Default 1. */
  readonly confirmations?: number | undefined;
  /** How long to wait for them. Default: two minutes, and 15 s for each confirmation. */
  readonly timeoutMs?: number | undefined;
}

export interface Settings extends EvmAnchorOptions {
  readonly confirmations: number;
  readonly timeoutMs: number;
}

export function checkOptions(options: EvmAnchorOptions): Settings {
  if (!('request' in Object(options.publicClient))) {
    throw invalidOption('publicClient', 'must be a viem client');
  }
  checkAddress(options.registry, 'registry');
  checkAddress(options.owner, 'owner');
  const confirmations = checkCount(options.confirmations ?? 1, 'confirmations');
  const timeoutMs = checkCount(
    options.timeoutMs ?? MINING_ALLOWANCE_MS + confirmations * CONFIRMATION_ALLOWANCE_MS,
    'timeoutMs',
  );
  return { ...options, confirmations, timeoutMs };
}

function checkCount(value: number, path: string): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw invalidOption(path, 'must be a whole number, 1 or more');
}
