/**
 * Durable storage for a gate. A journal knows no rules: it keeps text, applies compare-and-set
 * changes atomically, and tells the time. `describeJournal` in `action-gates/testing` holds an
 * implementation to this contract.
 *
 * All text given to a journal is well-formed Unicode without NUL, and must come back unchanged.
 * Ids and workflow names are at most 512 UTF-16 units and are compared exactly. Any method may
 * reject when storage fails; a write that rejects may or may not have been applied.
 */
export interface Journal {
  /**
   * The given operations, the latest halt entry and the time. It reflects every write that had
   * resolved, in any process, before the call. Each action makes one read, of one id.
   */
  read(operationIds: readonly string[]): Promise<JournalSnapshot>;

  /**
   * Applies all of a change or none of it, and resolves once it would survive a power cut.
   * Changes may share a transaction, as long as the outcome is that of applying them one at a
   * time and a conflict or a bad change affects only its own caller.
   */
  commit(change: Change): Promise<CommitOutcome>;

  /**
   * Durably appends to the halt log if `entry.sequence` is one past its end. It is ordered against
   * `commit`: once this resolves, no change that names an earlier `haltSequence` can be applied.
   */
  appendHalt(entry: LogEntry): Promise<CommitOutcome>;

  /** Matching operations, highest `position` first. */
  list(query: OperationQuery): Promise<StoredOperation[]>;

  /** Every event of the given distinct operations. Those of one operation are in sequence order. */
  events(operationIds: readonly string[]): Promise<StoredEvent[]>;

  /** Up to `limit` checkpoints of a workflow whose sequence is above `after`, in sequence order. */
  checkpoints(workflow: string, after: number, limit: number): Promise<StoredCheckpoint[]>;

  /** The head of every workflow that has a checkpoint, in any order. */
  heads(): Promise<WorkflowHead[]>;

  /** The whole halt log, in sequence order. */
  halts(): Promise<LogEntry[]>;
}

/** `conflict` means that a condition did not hold and nothing was written. */
export type CommitOutcome = 'committed' | 'conflict';

/** One atomic write to one operation. */
export interface Change {
  /** The new row. Condition: the stored revision is one less, or there is no row and it is 1. */
  readonly operation: OperationRow;
  /** Events to append to this operation. Empty when only a lease is renewed. */
  readonly events: readonly LogEntry[];
  /**
   * A checkpoint to append to a workflow's chain. This never conflicts: holding the workflow's head
   * locked, the journal gives it the next sequence and the hash `sha256(head.hash + text)`, over
   * UTF-8 and in lowercase hex, starting from `GENESIS`. `extendChain` computes that; in Postgres it
   * is `encode(sha256(convert_to(hash || text, 'UTF8')), 'hex')`. Were writers to name the head
   * that they extend, all but one of a busy workflow's writers would lose every round.
   */
  readonly checkpoint?: { readonly workflow: string; readonly text: string } | undefined;
  /** Condition, if given: the halt log ends at this sequence (0 when it is empty). */
  readonly haltSequence?: number | undefined;
}

/** An operation's current state, with the labels by which it is listed. Any but `id` may change. */
export interface OperationRow {
  readonly id: string;
  /** Counts the changes to this row, from 1. */
  readonly revision: number;
  /** A short label. Journals must not assume a fixed set. */
  readonly status: string;
  readonly runId: string | null;
  readonly state: string;
}

/** A row with what the journal adds to it. */
export interface StoredOperation extends OperationRow {
  /** A positive integer given at the first write and higher for later operations. Gaps are fine. */
  readonly position: number;
  /**
   * The journal's clock when the latest change was applied (after any wait for a lock), in whole
   * milliseconds since the epoch. Leases run from here.
   */
  readonly writtenAtMs: number;
}

/** What `Journal.read` returns. */
export interface JournalSnapshot {
  /** Those of the operations asked for that exist, in any order. */
  readonly operations: readonly StoredOperation[];
  /** The last entry of the halt log. */
  readonly halt: LogEntry | undefined;
  /** The clock that stamps `writtenAtMs`, read during this call. */
  readonly nowMs: number;
}

/** Filters for `Journal.list`. All that are given must hold, and each should be served by an index. */
export interface OperationQuery {
  /** Any of these labels; never empty. */
  readonly statuses?: readonly string[] | undefined;
  /** Literal and case-sensitive: `%` and `_` mean themselves. */
  readonly idPrefix?: string | undefined;
  readonly runId?: string | undefined;
  /** Only positions below this one. */
  readonly before?: number | undefined;
  readonly limit: number;
}

/** An entry of an append-only log, numbered from 1. */
export interface LogEntry {
  readonly sequence: number;
  readonly text: string;
}

/** An entry of one operation's log. */
export interface StoredEvent extends LogEntry {
  readonly operationId: string;
}

/** A place in a hash chain. The hash, 64 lowercase hex digits, commits to everything up to it. */
export interface ChainHead {
  readonly sequence: number;
  readonly hash: string;
}

/** An entry of one workflow's chain. */
export interface StoredCheckpoint extends LogEntry, ChainHead {}

/** The end of one workflow's chain. */
export interface WorkflowHead extends ChainHead {
  readonly workflow: string;
}
