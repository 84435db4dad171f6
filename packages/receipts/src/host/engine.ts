import { RunError } from '../errors.js';
import type { Secrets } from '../secrets/secrets.js';
import { isRecord } from '../trace/shape.js';
import type { CrossingKind, FinishedRun } from '../trace/trace.js';
import type { Halt } from './halt.js';
import { rejectLater } from './macrotask.js';
import type { Turns } from './turns.js';

/** A chunk, or with `done` a crossing's result. */
export type Step = IteratorResult<unknown, unknown>;

/**
 * The results of one crossing, read one at a time. A call has one. A stream has its chunks and its
 * end; a fetch has its head before those. Executors and engines both speak this.
 */
export interface Results {
  next(): Promise<Step>;
  /** The reader wants no more. */
  cancel?(reason?: unknown): unknown;
}

/** A crossing that the program asks for. */
export interface Intent {
  readonly kind: CrossingKind;
  readonly capability: string;
  readonly name: string;
  readonly args: unknown;
  readonly retryable?: boolean | undefined;
  /** It reaches nothing outside, and so needs no grant. */
  readonly pure?: boolean | undefined;
  readonly unwinds?: boolean | undefined;
  /** Its executor is the platform's, which makes no crossing once it has begun to wait. */
  readonly isLeaf?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Shows `secrets` what is sent besides `args`. Gives a placeholder that it finds there. */
  learn?(secrets: Secrets): string | undefined;
  /** Executes it. `elapsedMs` is the time since it was first issued, which a resume makes long. */
  start(args: unknown, elapsedMs: number): Results;
}

/** The signal that can abort a crossing: a request's own, or one among a call's arguments. */
export function signalOf({ signal, args }: Intent): AbortSignal | undefined {
  const members: unknown[] = isRecord(args) && !ArrayBuffer.isView(args) ? Object.values(args) : [];
  return signal ?? [args, ...members].find((arg) => arg instanceof AbortSignal);
}

/** What stands behind a host in one mode. `open` and `read` throw to refuse. */
export interface Engine {
  open(intent: Intent): Results;
  read(name: string, produce: () => unknown): unknown;
  end(status: 'completed' | 'failed', value: unknown): Promise<FinishedRun>;
}

/** The capability of `now`, `random`, `uuid` and `sleep`. */
export const HOST_CAPABILITY = 'host';

/** A result on its way to the program. */
export type Result = Step | { readonly error: unknown };

/** Someone who awaits a result. */
export type Reader = (result: Result) => void;

/** The promise of the result that `register`'s reader is given. */
export function awaitResult(register: (reader: Reader) => void): Promise<Step> {
  return new Promise((resolve, reject) =>
    register((result) => ('error' in result ? reject(result.error) : resolve(result))),
  );
}

export const SILENCE: Results = { next: () => new Promise(() => undefined) };

export function refused(error: unknown): Results {
  return { next: () => rejectLater(error) };
}

/** Stands for results that can only be opened later. */
export function deferred(opening: Promise<Results>): Results {
  const opened = opening.catch(refused);
  return {
    next: () => opened.then((results) => results.next()),
    // Not awaited: the reader may be what the opening waits for.
    cancel: (reason) => void opened.then((results) => results.cancel?.(reason)),
  };
}

/** What the engines of one host share. */
export interface EngineContext {
  readonly halt: Halt;
  readonly turns: Turns;
}

export function runFinished(): RunError {
  return new RunError('run-finished', 'The run has ended; start a new host for more calls.');
}
