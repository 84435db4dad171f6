import type { Trace } from '@counterfoil/receipts';
import { answeredActions } from '../actions/action-crossings.js';

/** The evidence of one operation, up to one of its events. */
export interface EvidenceRef {
  readonly seq: number;
  readonly operationId: string;
  readonly eventHash: string;
}

/**
 * The evidence that a bundle of this trace must carry, in order. It follows from the trace alone,
 * so none can be dropped unnoticed. Evidence shows inputs and results as they were, so there is none
 * for an action whose crossing is withheld, or for an operation that held a secret.
 */
export function expectedEvidence(trace: Trace): EvidenceRef[] {
  const actions = answeredActions(trace);
  const secret = new Set(
    actions.filter(({ isSecret }) => isSecret).map(({ operationId }) => operationId),
  );
  return actions.flatMap(({ crossing: { seq }, operationId, eventHash }) =>
    eventHash === undefined || secret.has(operationId) ? [] : [{ seq, operationId, eventHash }],
  );
}
