import type { Gate } from '@counterfoil/action-gates';
import type { Json } from '@counterfoil/canonical-json';
import {
  verifyTrace,
  withhold,
  type Bundle,
  type Trace,
  type TraceStore,
  type Withheld,
} from '@counterfoil/receipts';
import { answeredActions } from '../actions/action-crossings.js';
import { assertClosed } from '../closed-options.js';
import { findSignedTrace } from '../run/stored-run.js';
import { expectedEvidence } from './expected-evidence.js';

/** What to leave out of an export. */
export interface ExportOptions {
  /**
   * Crossings by `seq`, and `'input'` or `'output'`. The bundle verifies, but does not replay.
   * An action takes the run's other crossings of its operation with it.
   */
  readonly withhold?: readonly Withheld[] | undefined;
}

/** A finished run as plain JSON: its trace, its signed receipt and the evidence of its actions. */
export async function exportRun(
  { traces, gate }: { readonly traces: TraceStore; readonly gate: Gate },
  runId: string,
  options: ExportOptions,
): Promise<Bundle> {
  assertClosed(options, ['withhold'], 'export');
  const { trace: whole, signedReceipt } = await findSignedTrace(traces, runId);
  verifyTrace(whole);
  const { withhold: chosen = [] } = options;
  const trace = chosen.length > 0 ? withhold(whole, withWholeOperations(whole, chosen)) : whole;
  const actions: unknown[] = [];
  for (const { operationId, eventHash } of expectedEvidence(trace)) {
    actions.push(await gate.evidence(operationId, { through: eventHash }));
  }
  return {
    trace,
    ...(signedReceipt !== undefined && { signedReceipt }),
    actions: actions as Json[],
  };
}

/** The evidence of one crossing shows its operation's past, and so what the others held. */
function withWholeOperations(trace: Trace, chosen: readonly Withheld[]): Withheld[] {
  const actions = answeredActions(trace);
  const seqs = new Set(chosen);
  const hidden = new Set(
    actions.filter(({ crossing }) => seqs.has(crossing.seq)).map(({ operationId }) => operationId),
  );
  for (const { crossing, operationId } of actions) {
    if (hidden.has(operationId)) seqs.add(crossing.seq);
  }
  return [...seqs];
}
