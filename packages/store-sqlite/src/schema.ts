import { chmodSync, statSync } from 'node:fs';
import {
  firstTables,
  pendingMigrations,
  type FoundVersion,
  type SchemaDialect,
} from '@counterfoil/store-core';
import type { Connection, FileSettings } from './connection.js';

/** "Cfoi" in ASCII, in the header field that says whose file this is. */
const APPLICATION_ID = 0x43666f69;

export const dialect: SchemaDialect = {
  table: (name) => name,
  nowMs: `CAST(round(unixepoch('subsec') * 1000) AS INTEGER)`,
  key: 'TEXT',
  integer: 'INTEGER',
  counter: 'INTEGER PRIMARY KEY',
  tableOptions: { wide: 'STRICT', narrow: 'STRICT, WITHOUT ROWID' },
};

const PRAGMAS = `
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON; -- On macOS, no other sync reaches the disk.
  PRAGMA journal_mode = WAL;
  PRAGMA wal_autocheckpoint = 4000; -- A longer log writes each busy index page back less often.`;

/** The one at index n leads from version n to n + 1. */
export const MIGRATIONS = [`${firstTables(dialect)} PRAGMA application_id = ${APPLICATION_ID};`];

/** Sets a connection up, and brings its file to the current schema. Safe to repeat, and to race. */
export function migrate(connection: Connection, settings: FileSettings): void {
  // Before anything is set: a file that is not ours must not even change its journal mode.
  const found = versionOf(connection, settings.file);
  const pending = pendingMigrations(MIGRATIONS, found, settings);
  // An empty file may have been made by other means, with any mode.
  if (found === 0) chmodSync(settings.file, 0o600);
  connection.script(PRAGMAS);
  if (pending.length === 0) return;

  connection.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    for (const migration of pendingMigrations(
      MIGRATIONS,
      versionOf(connection, settings.file),
      settings,
    )) {
      connection.script(migration);
    }
    connection.script(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

/** Throws if a newer release has migrated the file since this connection opened it. */
export function requireCurrentSchema(connection: Connection, settings: FileSettings): void {
  pendingMigrations(MIGRATIONS, connection.integer('PRAGMA user_version'), settings);
}

function versionOf(connection: Connection, file: string): FoundVersion {
  // One statement, so that a racing migration is seen whole or not at all.
  const [[applicationId, version, objects] = [0, 0, 0]] = connection.all<[number, number, number]>(`
    SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
    FROM pragma_application_id, pragma_user_version`);
  if (applicationId === APPLICATION_ID) return version;
  // SQLite takes any file of one byte for an empty database.
  const isEmpty =
    applicationId === 0 && version === 0 && objects === 0 && statSync(file).size !== 1;
  return isEmpty ? 0 : 'foreign';
}
