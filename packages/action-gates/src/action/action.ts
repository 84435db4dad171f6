import { checkDuration, checkName, fieldsOf, invalid } from '../arguments.js';
import type { Context } from '../context.js';
import type { Risk, Terms } from '../operation/events.js';
import { encodeInput, inputCommitmentOf } from '../operation/values.js';

/** A consequential step, to be taken at most once. */
export interface Action<Input = unknown, Result = unknown> {
  /** Stable across restarts, and unique across the journal. Reuse with other input is refused. */
  readonly operationId: string;
  /** Matched against validators and reconcilers. */
  readonly operationType: string;
  readonly input: Input;
  /** `high` by default. */
  readonly risk?: Risk | undefined;
  /** Bounds `run`, and the wait for another worker's attempt. 120 seconds by default. */
  readonly timeoutMs?: number | undefined;
  /** The run that this action belongs to. The operation keeps it, and can be listed by it. */
  readonly runId?: string | undefined;
  readonly run: Run<Input, Result>;
}

/** Takes the effect. Throw `DefinitiveFailure` only when it is certain that there was none. */
export type Run<Input = unknown, Result = unknown> = (
  input: Input,
  attempt: AttemptContext,
) => RunOutput<Result> | PromiseLike<RunOutput<Result>>;

/** What `run` returns. */
export interface RunOutput<Result = unknown> {
  readonly result: Result;
  readonly transactionHash?: string | undefined;
}

/** What `run` is told about its attempt. */
export interface AttemptContext {
  /** Send it to a receiver that drops repeats. It changes only after a definitive failure. */
  readonly idempotencyKey: string;
  /** Counts from 1. */
  readonly attempt: number;
  /** Aborts at the timeout, or once the attempt may have lost its lease. Send nothing after that. */
  readonly signal: AbortSignal;
  /** When the attempt times out, in milliseconds since the epoch: for receivers that can refuse. */
  readonly deadline: number;
  /**
   * Journals a reference for the reconciler. Await it just before broadcasting: it resolves only
   * if the note is stored and the attempt still holds its lease.
   */
  readonly note: (reference: { readonly transactionHash: string }) => Promise<void>;
}

/** A confirmed action. */
export interface ActionResult<Result = unknown> {
  readonly result: Result;
  readonly transactionHash?: string;
  /** True unless this call's own `run` produced the result. */
  readonly reused: boolean;
  readonly operationId: string;
  /** The attempt that succeeded. */
  readonly attempt: number;
  readonly inputCommitment: string;
  readonly resultCommitment: string;
  /** The hash of the journal event that confirmed the operation. It is the same on every reuse. */
  readonly eventHash: string;
}

/** An action that has been checked, with its input encoded. */
export interface Intent {
  readonly operationId: string;
  readonly terms: Terms;
  readonly timeoutMs: number;
  readonly run: (input: unknown, attempt: AttemptContext) => unknown;
  /** The terms were read from the journal, and not stated by a program. */
  readonly isFromJournal?: true;
}

export const DEFAULT_TIMEOUT_MS = 120_000;

/** Reads each field of an action once. Throws `INVALID_ACTION`. */
export function snapshot(action: unknown, workflow: string, context: Context): Intent {
  const fields = fieldsOf(action);
  const { risk = 'high', runId } = fields;
  const operationId = checkName(fields.operationId, 'operationId');
  const operationType = checkName(fields.operationType, 'operationType');
  if (risk !== 'high' && risk !== 'low') throw invalid('risk', "'high' or 'low'");
  const input = encodeInput(fields.input, context.codecs, operationId);
  return intentOf(operationId, fields, {
    operationType,
    input,
    inputCommitment: inputCommitmentOf(operationId, operationType, input),
    risk,
    workflow,
    runId: runId === undefined ? undefined : checkName(runId, 'runId'),
    isAnchored: context.anchoring ? true : undefined,
    approvalTtlMs: context.approvalTtlMs,
  });
}

/** Joins terms to the function that carries them out. */
export function intentOf(
  operationId: string,
  { run, timeoutMs = DEFAULT_TIMEOUT_MS }: Readonly<Record<string, unknown>>,
  terms: Terms,
): Intent {
  if (typeof run !== 'function') throw invalid('run', 'a function');
  return {
    operationId,
    terms,
    timeoutMs: checkDuration(timeoutMs, 'timeoutMs'),
    run: run as Intent['run'],
  };
}
