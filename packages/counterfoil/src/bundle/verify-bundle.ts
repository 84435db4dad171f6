import {
  verifyBundle as verifyTraceAndReceipt,
  type Bundle,
  type CheckStatus,
  type Verdict,
  type VerdictReason,
  type VerifyOptions,
} from '@counterfoil/receipts';
import { checkActions, type ActionsReason, type ActionsVerdict } from './check-actions.js';

/** What is known of a bundle, the evidence of its actions included. */
export interface BundleVerdict extends Omit<Verdict, 'reasons'> {
  /** Each action's input, approver and events are the ones that the trace commits to. */
  readonly actions: CheckStatus;
  readonly reasons: readonly (VerdictReason | (ActionsReason & { readonly check: 'actions' }))[];
}

const NOT_INTACT: ActionsVerdict = {
  status: 'not-checked',
  reasons: [{ code: 'not-intact', message: 'The trace is not intact.' }],
};

/** Checks a bundle as far as `options` allow. It never throws: a fault is a failed check. */
export async function verifyBundle(
  bundle: Bundle,
  options?: VerifyOptions,
): Promise<BundleVerdict> {
  const verdict = await verifyTraceAndReceipt(bundle, options);
  const { status, reasons } = verdict.integrity === 'passed' ? checkActions(bundle) : NOT_INTACT;
  return {
    ...verdict,
    // A caller who reads only `integrity` must not take a bundle with edited evidence for whole.
    integrity: status === 'failed' ? status : verdict.integrity,
    actions: status,
    reasons: [
      ...verdict.reasons,
      ...reasons.map((reason) => ({ check: 'actions' as const, ...reason })),
    ],
  };
}
