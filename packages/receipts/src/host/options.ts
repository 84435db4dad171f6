import type { Codec, Json } from '@counterfoil/canonical-json';
import { RunError } from '../errors.js';
import { TRACE_LIMITS } from '../limits.js';
import type { DeclaredSecrets } from '../secrets/declared.js';
import type { TraceStore } from '../store/trace-store.js';
import { anything, describeMisfit, listOf, oneOf, optional, record, rule } from '../trace/shape.js';
import type { FinishedRun, Trace } from '../trace/trace.js';

/** How a `RunHost` runs. */
export type RunHostOptions = RecordOptions | ReplayOptions | ResumeOptions;

/** What a store keeps beside a finished run. */
export interface Conclusion {
  readonly receipt?: string | undefined;
  readonly summary?: Json | undefined;
}

/** The options of both modes that execute calls. */
export interface LiveOptions {
  /** Values to mask, besides those in well-known places. A resume puts them back. */
  readonly secrets?: DeclaredSecrets | undefined;
  /** Your classes, so that their instances come back as such. */
  readonly codecs?: readonly Codec[] | undefined;
  /** Makes the run durable: a call is stored before it executes, and a result before it is seen. */
  readonly store?: TraceStore | undefined;
  /** How long the run stays leased after its last sign of life. Default: 30 seconds. */
  readonly leaseMs?: number | undefined;
  /** How long a suspension waits for running calls; any left are pending. Default: 10 minutes. */
  readonly drainMs?: number | undefined;
  /** Gives what to store in the same commit as the run's end. If it throws, the run can be resumed. */
  readonly conclude?: ((finished: FinishedRun) => Conclusion | Promise<Conclusion>) | undefined;
}

/** Executes calls and journals them. */
export interface RecordOptions extends LiveOptions {
  readonly mode: 'record';
  /** The name of the program. */
  readonly runner: string;
  /** The version of its code. It is sealed, and is no part of the fingerprint. */
  readonly version?: string | undefined;
  /** What the run is about, such as a row's id. */
  readonly subject?: unknown;
  /** Capabilities (`db`) and single calls (`db.getRow`). All else is denied. */
  readonly grants: readonly string[];
  readonly input?: unknown;
  /** Stores arguments too, so that a divergence can show the difference. Default: `false`. */
  readonly keepArgs?: boolean | undefined;
  /** With a `store`: starts at most one run of this runner with this key. See `host.start`. */
  readonly key?: string | undefined;
}

/** Serves a finished trace, and executes nothing. */
export interface ReplayOptions {
  readonly mode: 'replay';
  readonly trace: Trace;
  readonly codecs?: readonly Codec[] | undefined;
  /**
   * How long to wait for the program to make its next recorded call. Default: 2 seconds more than
   * the recorded run took, which counts as 60 seconds at most.
   */
  readonly stallMs?: number | undefined;
}

/** Serves an unfinished trace, then goes on live. */
export interface ResumeOptions extends LiveOptions, Omit<ReplayOptions, 'mode'> {
  readonly mode: 'resume';
  /** Capabilities and single calls that are safe to repeat if a crash caught them in flight. */
  readonly retryable?: readonly string[] | undefined;
}

/** The options of one call. */
export interface CallOptions {
  /** The call is safe to repeat whole, its children too, whatever a resume's `retryable` says. */
  readonly retryable?: boolean | undefined;
  /** The executor only computes, so the call needs no grant and is `retryable`. */
  readonly pure?: boolean | undefined;
  /**
   * The executor holds something that it must release, so it goes on when the run stops: its
   * running children still answer, and any other throws. Only for a `retryable` call.
   */
  readonly unwinds?: boolean | undefined;
}

const UNSTORABLE = /[\0\p{Surrogate}]/u;

export const nameShape = rule(
  `text of 1 to ${TRACE_LIMITS.nameLength} characters`,
  (name) =>
    typeof name === 'string' &&
    name.length > 0 &&
    name.length <= TRACE_LIMITS.nameLength &&
    !UNSTORABLE.test(name),
);

const duration = optional(
  rule(
    'a whole number of milliseconds above 0',
    (ms) => Number.isSafeInteger(ms) && Number(ms) > 0,
  ),
);
const object = optional(rule('an object', (value) => typeof value === 'object' && value !== null));
const shared = { mode: anything, codecs: optional(listOf(object)) };
const live = {
  secrets: object,
  store: object,
  leaseMs: duration,
  drainMs: duration,
  conclude: optional(rule('a function', (value) => typeof value === 'function')),
};
const replay = { ...shared, trace: anything, stallMs: duration };

const MODE = record({ mode: oneOf('record', 'replay', 'resume') }, true);
const SHAPES = {
  // Closed, since a misspelt `secrets` or `store` would otherwise pass in silence.
  record: record<RecordOptions>({
    ...shared,
    ...live,
    runner: nameShape,
    version: optional(nameShape),
    subject: anything,
    grants: listOf(nameShape),
    input: anything,
    keepArgs: optional(oneOf(true, false)),
    key: optional(nameShape),
  }),
  replay: record<ReplayOptions>(replay, true),
  resume: record<ResumeOptions>({ ...replay, ...live, retryable: optional(listOf(nameShape)) }),
};

export function checkOptions(options: RunHostOptions): void {
  const misfit = MODE(options) ?? SHAPES[options.mode](options);
  if (misfit) throw invalidOption(`In the options of RunHost, ${describeMisfit(misfit)}`);
  if (options.mode === 'record' && options.key !== undefined && !options.store) {
    throw invalidOption('`key` needs a `store` to remember it');
  }
}

export function invalidOption(problem: string): RunError {
  return new RunError('invalid-option', `${problem}.`);
}
