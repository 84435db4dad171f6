import { loadTrace, type StoredRun, type Trace, type TraceStore } from '@counterfoil/receipts';
import { RunnerError } from '../errors.js';

/** A run's record. Throws `unknown-run`. */
export async function findRun(traces: TraceStore, runId: string): Promise<StoredRun> {
  return (await traces.get(runId)) ?? unknownRun(runId);
}

/** A run's trace, finished or not. Throws `unknown-run`. */
export async function findTrace(traces: TraceStore, runId: string): Promise<Trace> {
  return (await loadTrace(traces, runId)) ?? unknownRun(runId);
}

/** A run's trace, with the signed receipt that was stored in the same commit as its end. */
export async function findSignedTrace(
  traces: TraceStore,
  runId: string,
): Promise<{ trace: Trace; signedReceipt: string | undefined }> {
  // In this order, a trace that is finished is never paired with a record from before its end.
  const trace = await findTrace(traces, runId);
  return { trace, signedReceipt: (await findRun(traces, runId)).receipt };
}

function unknownRun(runId: string): never {
  throw new RunnerError('unknown-run', `This database has no run ${JSON.stringify(runId)}.`);
}
