import { resolve } from 'node:path';
import {
  createStore,
  invalid,
  readSettings,
  snapshotQuery,
  type Cell,
  type Database,
  type Query,
  type Store,
  type StoreOptions,
} from '@counterfoil/store-core';
import { Connection, type FileSettings } from './connection.js';
import { dialect, migrate, requireCurrentSchema } from './schema.js';
import { appendHalt, changeOperations, changeRuns } from './writes.js';

const inJsonArray = (placeholder: string): string =>
  `IN (SELECT value FROM json_each(${placeholder}))`;

const SNAPSHOT = snapshotQuery(dialect, inJsonArray('?'));

/**
 * A journal and a trace store in the SQLite file at `path`, which the processes of one machine may
 * share. It returns at once. First use creates the file and its folders, for their owner only.
 */
export function sqliteStore(path: string, options: StoreOptions = {}): Store {
  checkPath(path);
  // Resolved now, so that a later change of directory cannot lead to another, empty journal.
  const file = resolve(path);
  const settings = { ...readSettings(options), file, place: `The SQLite database at ${file}` };
  return createStore(() => open(settings));
}

function checkPath(path: unknown): void {
  if (typeof path !== 'string' || path === '' || path.includes('\0')) {
    invalid('path', 'must be the path of a file');
  }
  if (path === ':memory:') {
    invalid('path', 'must name a file: for tests, use memoryJournal() and memoryTraceStore()');
  }
  if (/^(file:|[a-z][a-z\d+]+:\/\/)/i.test(path)) {
    invalid('path', 'must be a path, not a URL: for Postgres, use postgresStore()');
  }
}

async function open(settings: FileSettings): Promise<Database> {
  const connection = await Connection.open(settings);
  try {
    await connection.whenFree(() => migrate(connection, settings));
  } catch (error) {
    connection.close();
    throw error;
  }

  const write = <Input, Result>(apply: (connection: Connection, input: Input) => Result) => {
    return (input: Input): Promise<Result> =>
      connection.whenFree(() =>
        connection.transaction(() => {
          requireCurrentSchema(connection, settings);
          return apply(connection, input);
        }),
      );
  };

  return {
    select: (query) => connection.whenFree(() => connection.all(...render(query))),
    snapshot: (ids) => connection.whenFree(() => connection.all(SNAPSHOT, JSON.stringify(ids))),
    changeOperations: write(changeOperations),
    changeRuns: write(changeRuns),
    appendHalt: write(appendHalt),
    close: () => connection.whenFree(() => connection.close()),
  };
}

function render(query: Query): [sql: string, ...values: Cell[]] {
  const values: Cell[] = [];
  const bind = (value: Cell): string => `?${values.push(value)}`;
  const among = (list: readonly string[]): string => inJsonArray(bind(JSON.stringify(list)));
  const sql = query({ ...dialect, bind, among });
  return [sql, ...values];
}
