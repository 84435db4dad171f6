import type { Dialect } from './database.js';
import type { Settings } from './input.js';
import { storeError } from './store-error.js';

/** Where the table definitions of the two databases differ. */
export interface SchemaDialect extends Dialect {
  /** Text that is compared and ordered by its bytes. */
  readonly key: string;
  /** A 64-bit integer. */
  readonly integer: string;
  /** A primary key that the database counts up. */
  readonly counter: string;
  /** What follows a table's definition; `narrow` is for one whose rows are always short. */
  readonly tableOptions: { readonly wide: string; readonly narrow: string };
}

/** The tables of schema version 1. Never edit them: a later version adds a migration. */
export function firstTables(dialect: SchemaDialect): string {
  const { table, key, integer, counter } = dialect;
  const { wide, narrow } = dialect.tableOptions;
  return `
    CREATE TABLE ${table('operations')} (
      position ${counter},
      id ${key} NOT NULL UNIQUE,
      revision ${integer} NOT NULL,
      status ${key} NOT NULL,
      run_id ${key},
      written_at_ms ${integer} NOT NULL,
      state TEXT NOT NULL
    ) ${wide};
    CREATE INDEX operations_by_status ON ${table('operations')} (status, position);
    CREATE INDEX operations_by_run ON ${table('operations')} (run_id, position)
      WHERE run_id IS NOT NULL;

    CREATE TABLE ${table('events')} (
      operation_id ${key} NOT NULL,
      sequence ${integer} NOT NULL,
      text TEXT NOT NULL,
      PRIMARY KEY (operation_id, sequence)
    ) ${wide};

    CREATE TABLE ${table('checkpoints')} (
      workflow ${key} NOT NULL,
      sequence ${integer} NOT NULL,
      hash TEXT NOT NULL,
      text TEXT NOT NULL,
      PRIMARY KEY (workflow, sequence)
    ) ${narrow};

    CREATE TABLE ${table('heads')} (
      workflow ${key} PRIMARY KEY,
      sequence ${integer} NOT NULL,
      hash TEXT NOT NULL
    ) ${narrow};

    CREATE TABLE ${table('halts')} (sequence ${integer} PRIMARY KEY, text TEXT NOT NULL) ${wide};

    CREATE TABLE ${table('runs')} (
      position ${counter},
      id ${key} NOT NULL UNIQUE,
      runner ${key} NOT NULL,
      key TEXT,
      key_digest ${key},
      input_digest TEXT NOT NULL,
      status ${key} NOT NULL,
      revision ${integer} NOT NULL,
      created_at_ms ${integer} NOT NULL,
      updated_at_ms ${integer} NOT NULL,
      lease_ends_at_ms ${integer} NOT NULL,
      waiting_on TEXT,
      receipt TEXT,
      summary TEXT
    ) ${wide};
    CREATE UNIQUE INDEX runs_by_key ON ${table('runs')} (key_digest) WHERE key_digest IS NOT NULL;
    CREATE INDEX runs_by_status ON ${table('runs')} (status, position);
    CREATE INDEX runs_by_runner ON ${table('runs')} (runner, position);
    CREATE INDEX runs_by_runner_and_status ON ${table('runs')} (runner, status, position);

    CREATE TABLE ${table('entries')} (
      run_id ${key} NOT NULL,
      sequence ${integer} NOT NULL,
      text TEXT NOT NULL,
      PRIMARY KEY (run_id, sequence)
    ) ${wide};`;
}

/** A database's schema version: 0 if it is empty, `foreign` if it is another program's. */
export type FoundVersion = number | 'foreign';

/**
 * Those of `migrations` that the database at `place` still needs: the one at index n leads from
 * version n to n + 1. Throws if the database must be left alone.
 */
export function pendingMigrations(
  migrations: readonly string[],
  found: FoundVersion,
  { place, create }: Pick<Settings, 'create'> & { readonly place: string },
): string[] {
  if (found === 'foreign') {
    throw storeError('STORE_FOREIGN', `${place} holds data that is not a Counterfoil store`);
  }
  if (found > migrations.length) {
    const problem = `${place} has schema version ${found}, and this release knows ${migrations.length}`;
    throw storeError('STORE_TOO_NEW', problem);
  }
  if (found === 0 && !create) throw storeError('STORE_NOT_FOUND', `${place} holds no store`);
  return migrations.slice(found);
}
