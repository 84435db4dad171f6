import type { Gate } from '@counterfoil/action-gates';
import type { Json } from '@counterfoil/canonical-json';
import {
  verifyTrace,
  withhold,
  type Bundle,
  type TraceStore,
  type Withheld,
} from '@counterfoil/receipts';
import { assertClosed } from '../closed-options.js';
import { findSignedTrace } from '../run/stored-run.js';
import { expectedEvidence } from './expected-evidence.js';

/** What to leave out of an export. */
export interface ExportOptions {
  /** Crossings by `seq`, and `'input'` or `'output'`. The bundle verifies, but does not replay. */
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
  const trace = options.withhold?.length ? withhold(whole, options.withhold) : whole;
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
