import {
  brandError,
  CounterfoilError,
  type ErrorDetails,
  type Json,
} from '@counterfoil/canonical-json';
import type { RunStatus, Trace } from './trace/trace.js';

/** Why a trace or a bundle was refused. */
export type TraceErrorCode =
  | 'cut-off'
  | 'not-json'
  | 'too-large'
  | 'malformed'
  | 'unknown-version'
  | 'digest-mismatch'
  | 'receipt-mismatch'
  | 'unfinished'
  | 'withheld';

/** A trace or a bundle is unreadable, was edited, or cannot serve what was asked of it. */
export class TraceError extends CounterfoilError<TraceErrorCode> {
  static {
    brandError(this, 'TraceError');
  }

  /** The crossing at fault, where there is one. */
  declare readonly seq?: number;

  constructor(code: TraceErrorCode, message: string, details?: ErrorDetails & { seq?: number }) {
    super(code, message, details);
    if (details?.seq !== undefined) this.seq = details.seq;
  }
}

/** How a replay left its trace. */
export type DivergenceReason =
  'call-mismatch' | 'beyond-script' | 'under-consumed' | 'output-mismatch';

/** One side of a divergence: a call, or the run's ending. */
export type DivergenceSide = (
  | { readonly capability: string; readonly name: string; readonly argsDigest: string }
  | { readonly status: RunStatus; readonly outputDigest: string }
) & {
  /** What this side has at the divergence's `path`. */
  readonly value?: Json | undefined;
};

/** Where and how a program left its trace. */
export interface Divergence extends ErrorDetails {
  readonly seq: number;
  readonly reason: DivergenceReason;
  readonly expected: DivergenceSide | null;
  readonly actual: DivergenceSide | null;
}

/** The program did not do what the trace recorded. Its `code` is its `reason`. */
export class ReplayDivergence extends CounterfoilError<DivergenceReason> implements Divergence {
  static {
    brandError(this, 'ReplayDivergence');
  }

  /** The crossing at which it happened, or the number of crossings if it is past them all. */
  readonly seq: number;
  readonly reason: DivergenceReason;
  /** What the trace has; `null` for `beyond-script`. */
  readonly expected: DivergenceSide | null;
  /** What the program did; `null` for `under-consumed`. */
  readonly actual: DivergenceSide | null;

  constructor(message: string, divergence: Divergence) {
    super(divergence.reason, message, divergence);
    this.seq = divergence.seq;
    this.reason = divergence.reason;
    this.expected = divergence.expected;
    this.actual = divergence.actual;
  }
}

/** A call was not granted, and so was not executed. */
export class CapabilityDenied extends CounterfoilError<'capability-denied'> {
  static {
    brandError(this, 'CapabilityDenied');
  }

  readonly capability: string;
  /** The name of the call. */
  readonly call: string;

  constructor(capability: string, call: string) {
    super(
      'capability-denied',
      `${capability}.${call} was not granted; add it, or "${capability}", to \`grants\`.`,
    );
    this.capability = capability;
    this.call = call;
  }
}

/** Why a host refused to go on. */
export type RunErrorCode =
  | 'invalid-option'
  | 'too-large'
  | 'args-changed'
  | 'run-finished'
  | 'run-exists'
  | 'store-failed'
  | 'fenced';

/** A host was misused, was given too much, or lost its store. */
export class RunError extends CounterfoilError<RunErrorCode> {
  static {
    brandError(this, 'RunError');
  }
}

/** Why a run cannot be resumed. */
export type ResumeRefusal =
  'already-finished' | 'not-retryable' | 'half-read-stream' | 'lossy-response' | 'secret-missing';

/** Going on could repeat an effect or act on wrong data. */
export class ResumeRefused extends CounterfoilError<ResumeRefusal> {
  static {
    brandError(this, 'ResumeRefused');
  }

  /** The crossing in the way, where there is one. */
  declare readonly seq?: number;

  constructor(code: ResumeRefusal, problem: string, seq?: number) {
    super(code, `The run cannot be resumed: ${problem}.`);
    if (seq !== undefined) this.seq = seq;
  }
}

/**
 * Thrown by an executor to suspend the run. The program never sees it, and `resume` calls the
 * executor again, so throw it only where that is safe.
 */
export class Suspension extends CounterfoilError<'suspension'> {
  static {
    brandError(this, 'Suspension');
  }

  /** What the run waits on. */
  readonly reason: Json;

  constructor(reason: Json = null) {
    super('suspension', 'Throw this from an executor to suspend its run.');
    this.reason = reason;
  }
}

/** The run is suspended, and its running calls have finished. */
export class RunSuspended extends CounterfoilError<'run-suspended'> {
  static {
    brandError(this, 'RunSuspended');
  }

  /** The reason of each `Suspension`. */
  readonly waitingOn: readonly Json[];
  /** The run so far, to resume from. Not enumerable, so that logging the error stays short. */
  declare readonly trace: Trace;

  constructor(waitingOn: readonly Json[], trace: Trace) {
    super('run-suspended', `Run ${trace.runId} is suspended; resume it when its wait is over.`);
    this.waitingOn = waitingOn;
    Object.defineProperty(this, 'trace', { value: trace });
  }
}

/** Why a receipt or a key was refused. */
export type ReceiptErrorCode = 'invalid-receipt' | 'invalid-key' | 'unknown-key' | 'bad-signature';

/** A receipt cannot be built, signed or verified. */
export class ReceiptError extends CounterfoilError<ReceiptErrorCode> {
  static {
    brandError(this, 'ReceiptError');
  }
}

/** What a thrown value says. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
