import type { Change, LogEntry } from '@counterfoil/action-gates';
import type { SnapshotCells } from './operation-sql.js';
import type { RunChange } from './run-change.js';

/** A value as both databases take and give it. */
export type Cell = string | number | null;

/** Where the SQL of the two databases differs. */
export interface Dialect {
  /** A table's name as a statement must write it. */
  readonly table: (name: string) => string;
  /** The database's clock, in whole milliseconds since the epoch. */
  readonly nowMs: string;
}

/** What a query is written with. Values enter it only through `bind` and `among`. */
export interface QueryTools extends Dialect {
  /** A placeholder for `value`. */
  readonly bind: (value: string | number) => string;
  /** What follows a column to say that it is one of `values`. */
  readonly among: (values: readonly string[]) => string;
}

/** Writes a query's text. */
export type Query = (tools: QueryTools) => string;

/**
 * An open database at the current schema version. Each write is one synced transaction, and says
 * for each change whether its conditions held. Every failure is a `StoreError`.
 */
export interface Database {
  select<Row extends readonly Cell[]>(query: Query): Promise<Row[]>;
  /** The rows of `snapshotQuery`. Every action needs it, so each database keeps it planned. */
  snapshot(operationIds: readonly string[]): Promise<SnapshotCells[]>;
  /** No two changes are to one operation. */
  changeOperations(changes: readonly Change[]): Promise<boolean[]>;
  /** No two changes are to one run. */
  changeRuns(changes: readonly RunChange[]): Promise<boolean[]>;
  appendHalt(entry: LogEntry): Promise<boolean>;
  close(): Promise<void>;
}

/** Gives the database, opening it if need be. */
export type Connect = () => Promise<Database>;
