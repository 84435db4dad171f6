import type { Json } from '@counterfoil/canonical-json';
import type { RunStatus } from '../trace/trace.js';

/**
 * Durable storage for runs. A run is one small record and a list of entries that only grows.
 *
 * An adapter knows no rules of replay: it keeps text, compares one number and reads its own clock.
 * Each write is atomic, and durable before it resolves. All text that it is given is well-formed
 * and holds no NUL; a `Json` value may hold anything, so keep it as `JSON.stringify` text.
 * `describeTraceStore`, in `@counterfoil/receipts/testing`, checks an adapter.
 */
export interface TraceStore {
  /**
   * Adds a `running` run, and resolves to `undefined`. If a run with the same `runner` and `key`
   * exists, changes nothing and resolves to that run. Of racing calls, exactly one adds its run.
   */
  create(run: NewRun): Promise<StoredRun | undefined>;

  /**
   * If the run has exactly `write.revision` entries, applies the write and resolves to `true`.
   * Otherwise, or if there is no such run, changes nothing and resolves to `false`.
   *
   * This one comparison is the fence. A writer takes a run over by appending to it, after which
   * the count that any other writer holds is stale for ever. Leases play no part in it.
   */
  append(write: RunWrite): Promise<boolean>;

  /** A run's record, without its entries. */
  get(runId: string): Promise<StoredRun | undefined>;

  /** A run's entries, in order, as of one moment. Empty if there is no such run. */
  entries(runId: string): Promise<string[]>;

  /** Records that pass every given filter, the last created first. Reads no entries. */
  list(query?: RunQuery): Promise<RunPage>;
}

/** A run to add. */
export interface NewRun {
  /** Fresh: no run in the store has it. */
  readonly runId: string;
  readonly runner: string;
  /** Starts the run once among those of its runner. Runs with no key never collide. */
  readonly key?: string | undefined;
  readonly inputDigest: string;
  /** Its first entries: one or more. */
  readonly entries: readonly string[];
  /** The lease ends this long after now, by the store's clock. */
  readonly leaseMs: number;
}

/** Entries to add to a run, and the state that it is in afterwards. */
export interface RunWrite {
  readonly runId: string;
  /** How many entries the writer takes the run to have. */
  readonly revision: number;
  /** Opaque text, of any length. Empty when the write only renews or gives up the lease. */
  readonly entries: readonly string[];
  /** The lease ends this long after now, by the store's clock. 0 gives it up. */
  readonly leaseMs: number;
  readonly status: RunStatus;
  /** This and the next two replace what the record had: one that is left out is cleared. */
  readonly waitingOn?: Json | undefined;
  readonly receipt?: string | undefined;
  readonly summary?: Json | undefined;
}

/** A run's record. A member that has no value is left out. */
export interface StoredRun {
  readonly runId: string;
  readonly runner: string;
  readonly key?: string;
  readonly inputDigest: string;
  readonly status: RunStatus;
  /** How many entries it has. */
  readonly revision: number;
  /** Whether its lease ends later than the moment of this read, by the store's clock. */
  readonly leased: boolean;
  /** In whole milliseconds since 1970, by the store's clock. */
  readonly createdAtMs: number;
  /** When `create` or `append` last succeeded. */
  readonly updatedAtMs: number;
  /** Of a suspended run: the list of reasons that its executors gave. */
  readonly waitingOn?: Json;
  /** The receipt, signed or not, that the caller supplied at the end. */
  readonly receipt?: string;
  /** A small value that the caller supplied at the end, for listings. */
  readonly summary?: Json;
}

/** Which runs to list. An adapter serves each filter from an index. */
export interface RunQuery {
  readonly status?: RunStatus | undefined;
  readonly runner?: string | undefined;
  /** Taken literally, and case counts. */
  readonly idPrefix?: string | undefined;
  /** With `true`, only runs that are `running` and not `leased`: those whose writer is gone. */
  readonly lapsed?: boolean | undefined;
  /** The most runs in a page: a positive integer, `DEFAULT_PAGE_SIZE` if left out. */
  readonly limit?: number | undefined;
  /** The `cursor` of the previous page. Runs created since then do not shift the pages. */
  readonly cursor?: string | undefined;
}

/** One page of a listing. */
export interface RunPage {
  readonly runs: readonly StoredRun[];
  /** Opaque. Present only if more runs follow. */
  readonly cursor?: string;
}

/** How many runs `list` gives when the query has no `limit`. */
export const DEFAULT_PAGE_SIZE = 50;
