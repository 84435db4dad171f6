import type { Json, Loss } from '@counterfoil/canonical-json';

/** The version of the trace format that this release writes. */
export const TRACE_VERSION = 1;

/** Where a run stands. A run that crashed is `running`, with a lease that has lapsed. */
export type RunStatus = 'running' | 'suspended' | 'completed' | 'failed';

/** Which method of the host made a crossing. `read` is `now`, `random` or `uuid`. */
export type CrossingKind = 'call' | 'stream' | 'fetch' | 'sleep' | 'read';

/**
 * How a crossing ended. `cancelled`: the reader stopped a stream. `pending`: it was still running.
 * `suspended`: its executor suspended the run.
 */
export type Outcome = 'ok' | 'error' | 'denied' | 'cancelled' | 'pending' | 'suspended';

/** One trip across the boundary. Its bodies (`args`, `response`, `detail`) can be withheld. */
export interface Crossing {
  /** Its index in `calls`, which is the order of issue. */
  readonly seq: number;
  readonly kind: CrossingKind;
  readonly capability: string;
  readonly name: string;
  /** The `seq` of the crossing whose executor made this one. Replay does not expect a child. */
  readonly parent?: number;
  /** See `digestArgs`. */
  readonly argsDigest: string;
  /** Present with `keepArgs`. May refer to the trace's `pieces`: read it with `argsOf`. */
  readonly args?: Json;
  readonly outcome: Outcome;
  /** The encoded result or error; for a stream or a fetch, its content. `null` if there is none. */
  readonly response?: Json;
  readonly responseDigest: string;
  /** What steers a replay but stays out of the fingerprint. */
  readonly detail?: CrossingDetail;
  readonly detailDigest?: string;
  /** How many results had been delivered to the program when it was issued. */
  readonly after: number;
  /** Whether it was issued in the turn of the last of those results. */
  readonly inTurn: boolean;
  /** Milliseconds from the start of the run to its issue. */
  readonly atMs: number;
  /** Milliseconds from its issue to its end. */
  readonly ms: number;
  /** Part of the response could not be kept exactly. */
  readonly lossy?: true;
  /** The caller marked it as safe to repeat. */
  readonly retryable?: true;
}

/** The parts of a crossing that may differ between two identical runs. */
export interface CrossingDetail {
  /** Where secrets stood in the arguments. */
  readonly secrets?: readonly SecretSite[];
  /** The `seq` of an earlier crossing, all of whose sites this one has besides. */
  readonly secretsFrom?: number;
  /** Of a lossy response: the first loss of each class. */
  readonly losses?: readonly Loss[];
  /** The length of each chunk of a streamed text (in UTF-16 units) or of streamed bytes. */
  readonly chunks?: readonly number[];
  /** This and the rest are of a fetch. The URL that answered. */
  readonly url?: string;
  readonly statusText?: string;
  readonly headers?: readonly (readonly [name: string, value: string])[];
  readonly redirected?: true;
  readonly type?: string;
  /** Of any kind: the signal of the request, or in the arguments, had aborted when it failed. */
  readonly aborted?: true;
}

/** The place of one secret in a value, which lets a replay mask another key in the same place. */
export interface SecretSite {
  readonly path: readonly (string | number)[];
  /** The placeholder's offset in the masked text at `path`. */
  readonly at: number;
  readonly placeholder: string;
  /** The few characters that follow it. Empty at the end of the text. */
  readonly until: string;
}

/** A body that `withhold` can drop: those of one crossing, by `seq`, or one of the run's own. */
export type Withheld = number | 'input' | 'output';

/** The whole of a run, as plain JSON. Values in it are encoded, and its secrets are masked. */
export interface Trace {
  readonly v: typeof TRACE_VERSION;
  readonly runId: string;
  /** In ISO 8601, UTC. */
  readonly startedAt: string;
  readonly runner: string;
  /** The version of the runner's code, where one was given. */
  readonly version?: string;
  /** What the run was about; `null` if nothing was given. */
  readonly subject: Json;
  /** Sorted, without repeats. */
  readonly grants: readonly string[];
  readonly keepArgs: boolean;
  /** Read it with `inputOf`. */
  readonly input?: Json;
  readonly inputDigest: string;
  readonly calls: readonly Crossing[];
  /** The `seq` behind each result, in the order that the program got them. */
  readonly deliveries: readonly number[];
  /** Content that kept arguments share. */
  readonly pieces?: readonly Json[];
  /** Only a `completed` or `failed` run can be replayed or verified; the others can be resumed. */
  readonly status: RunStatus;
  /** The output, or the error of a failed run; `null` until the run ends. Read it with `outputOf`. */
  readonly output?: Json;
  readonly outputDigest: string;
  /** Milliseconds from the start of the run to its end, waits included; 0 until it ends. */
  readonly ms: number;
  /** It ended in the turn of its last result, and so had waited for that result. */
  readonly endsInTurn?: true;
  /** The digest of what the run did. Two identical runs have the same one. */
  readonly fingerprint: string;
  /** The digest of everything, the times and the order included. */
  readonly seal: string;
  /** The bodies that `withhold` dropped. */
  readonly withheld?: readonly Withheld[];
  /** Of an unfinished run in a store: how many entries it had, which fences a `resume`. */
  readonly revision?: number;
}

/** What `finish` and `fail` give. */
export interface FinishedRun {
  readonly trace: Trace;
  readonly fingerprint: string;
}
