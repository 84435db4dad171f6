import type { Json, Loss } from '@counterfoil/canonical-json';
import { buildReceipt, type Receipt, type Trace } from '@counterfoil/receipts';
import { summarizeActions, type ActionSummary } from '../actions/summaries.js';
import { actionWaits, bareWait, type Wait } from '../actions/waits.js';

/** How a run stands when `run` or `resume` returns. */
export type RunOutcome<Output = unknown> = RunReport &
  (
    | ({ readonly status: 'completed'; readonly output: Output } & RunReceipt)
    | ({ readonly status: 'failed'; readonly error: unknown } & RunReceipt)
    | {
        readonly status: 'suspended';
        readonly waitingOn: readonly Wait[];
        /** What each wait is for, and what ends it, in words. */
        readonly message: string;
      }
  );

/** What every outcome has. */
export interface RunReport {
  readonly runId: string;
  readonly actions: readonly ActionSummary[];
  /** The crossings whose response could not be kept exactly. A codec mends most. */
  readonly lossy: readonly LossyCrossing[];
}

/** A crossing that will not replay with quite the value that it gave. */
export interface LossyCrossing {
  readonly seq: number;
  /** As `capability.name`. */
  readonly call: string;
  readonly losses: readonly Loss[];
}

/** A finished run's receipt. It has exactly one of `signedReceipt` and `unsigned`. */
export interface RunReceipt {
  readonly receipt: Receipt;
  /** The receipt as a compact JWS. */
  readonly signedReceipt?: string;
  /** Why it is not signed. */
  readonly unsigned?: string;
}

const UNSIGNED =
  'The run ended with no signing key. Set COUNTERFOIL_SIGNING_KEY, or pass `signingKey` to open().';

export function receiptOf(trace: Trace, signedReceipt: string | undefined): RunReceipt {
  const receipt = buildReceipt({ trace });
  return signedReceipt === undefined ? { receipt, unsigned: UNSIGNED } : { receipt, signedReceipt };
}

/** `value` is the output of a completed run, or the error of a failed one. */
export function finishedOutcome(
  trace: Trace,
  value: unknown,
  signedReceipt: string | undefined,
): RunOutcome {
  const ending =
    trace.status === 'completed'
      ? ({ status: 'completed', output: value } as const)
      : ({ status: 'failed', error: value } as const);
  return { ...ending, ...reportOf(trace, []), ...receiptOf(trace, signedReceipt) };
}

export function suspendedOutcome(trace: Trace, reasons: readonly Json[]): RunOutcome {
  const lines = reasons.map(
    (reason) =>
      actionWaits([reason])[0]?.message ?? `A call suspended the run: ${JSON.stringify(reason)}.`,
  );
  return {
    status: 'suspended',
    waitingOn: actionWaits(reasons).map(bareWait),
    message: lines.join('\n'),
    ...reportOf(trace, reasons),
  };
}

function reportOf(trace: Trace, reasons: readonly Json[]): RunReport {
  const lossy = trace.calls
    .filter((crossing) => crossing.lossy)
    .map(({ seq, capability, name, detail }) => ({
      seq,
      call: `${capability}.${name}`,
      losses: detail?.losses ?? [],
    }));
  return { runId: trace.runId, actions: summarizeActions(trace, actionWaits(reasons)), lossy };
}
