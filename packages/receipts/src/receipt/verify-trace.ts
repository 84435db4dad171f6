import type { Json } from '@counterfoil/canonical-json';
import { TraceError } from '../errors.js';
import { assertFinished, checkTrace, labelOf } from '../trace/check-trace.js';
import type { Trace } from '../trace/trace.js';
import { firstDifference } from '../values/compare.js';
import { buildReceipt, CORE_FIELDS, type Receipt } from './build-receipt.js';
import { assertReceipt } from './jws.js';

/**
 * Recomputes every digest of a finished trace, and holds `receipt` against them. Throws a
 * `TraceError` that names the fault. Whoever edits a trace can recompute its digests too: only a
 * receipt that you trust shows that nobody did.
 */
export function verifyTrace(trace: Trace, receipt?: Receipt): void {
  checkTrace(trace);
  assertFinished(trace);
  if (receipt !== undefined) checkReceiptOf(trace, receipt);
}

/** The trace has been checked. */
export function checkReceiptOf(trace: Trace, receipt: unknown): void {
  assertReceipt(receipt);
  const own = buildReceipt({ trace });
  const isOtherRun = own.runId !== receipt.runId;
  const crossing = trace.calls[own.calls.findIndex((call, seq) => call !== receipt.calls[seq])];
  if (crossing && !isOtherRun) {
    const { seq } = crossing;
    const message = `The receipt does not list ${labelOf(crossing)} as the trace has it.`;
    throw new TraceError('receipt-mismatch', message, { path: `$.calls[${seq}]`, seq });
  }
  const field = CORE_FIELDS.find((name) =>
    firstDifference(own[name] as Json, receipt[name] as Json),
  );
  if (field === undefined) return;
  const cause = isOtherRun ? 'it is that of another run' : 'one of them was edited';
  throw new TraceError('receipt-mismatch', `The receipt's ${field} is not the trace's: ${cause}.`, {
    path: `$.${field}`,
  });
}
