import type { AgentOptions } from '@counterfoil/action-gates';
import { assertClosed } from '../closed-options.js';
import type { RunnerErrorCode } from '../errors.js';

/** How actions are gated: the options of `createAgent`, less those that come from elsewhere. */
export type GateOptions = Omit<AgentOptions, 'journal' | 'codecs'>;

const FIELDS = [
  'validators',
  'approve',
  'reconcilers',
  'anchor',
  'leaseMs',
  'settleMs',
  'approvalTtlMs',
] as const;

export function assertGateOptions(options: GateOptions | undefined, code?: RunnerErrorCode): void {
  assertClosed(options, FIELDS, '`gate`', code);
}

/** A runner adds validators and reconcilers to the shared ones, and may replace any other option. */
export function mergeGateOptions(shared: GateOptions = {}, own: GateOptions = {}): GateOptions {
  const given = Object.entries<unknown>(own).filter(([, value]) => value !== undefined);
  return {
    ...shared,
    ...Object.fromEntries(given),
    validators: [...(shared.validators ?? []), ...(own.validators ?? [])],
    reconcilers: { ...shared.reconcilers, ...own.reconcilers },
  };
}
