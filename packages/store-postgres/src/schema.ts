import {
  firstTables,
  invalid,
  pendingMigrations,
  type FoundVersion,
} from '@counterfoil/store-core';
import { dialectOf } from './dialect.js';
import { firstProcedures, lockOf, VERSION_TABLE } from './procedures.js';
import type { Send, Server, ServerSettings } from './server.js';

/** Encodings in which UTF-8 comes back as it went in. */
const EXACT_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** The one at index n leads from version n to n + 1. */
export function migrationsOf(schema: string): string[] {
  const dialect = dialectOf(schema);
  const versions = dialect.table(VERSION_TABLE);
  return [
    `CREATE TABLE ${versions} (version integer NOT NULL);
     INSERT INTO ${versions} VALUES (1);
     ${firstTables(dialect)}
     ${firstProcedures(schema)}`,
  ];
}

/** Brings the schema to the current version, in one transaction. Safe to race. */
export function migrate(server: Server, settings: ServerSettings): Promise<void> {
  const { schema, timeoutMs } = settings;
  const migrations = migrationsOf(schema);
  return server.session(async (send) => {
    // A store that is up to date takes no lock, and no right to create anything.
    const { version } = await inspect(send, schema);
    if (pendingMigrations(migrations, version, settings).length === 0) return;

    // The timeout frees the lock, should this process freeze while it holds it.
    await send(`
      BEGIN ISOLATION LEVEL READ COMMITTED;
      SET LOCAL idle_in_transaction_session_timeout = ${timeoutMs};
      SELECT pg_advisory_xact_lock(${lockOf(schema)}, 0)`);
    // Another process may have migrated while this one waited for the lock.
    const latest = await inspect(send, schema);
    await send(`
      ${latest.exists ? '' : `CREATE SCHEMA "${schema}";`}
      ${pendingMigrations(migrations, latest.version, settings).join('\n')}
      UPDATE "${schema}".${VERSION_TABLE} SET version = ${migrations.length};
      COMMIT`);
  });
}

async function inspect(
  send: Send,
  schema: string,
): Promise<{ exists: boolean; version: FoundVersion }> {
  const rows = await send<[encoding: string, schema: string | null, relation: string | null]>(
    `SELECT encoding, nspname, relname
     FROM current_setting('server_encoding') AS encoding
     LEFT JOIN pg_namespace ON nspname = $1
     LEFT JOIN pg_class ON relnamespace = pg_namespace.oid`,
    [schema],
  );
  const [[encoding, found, anyRelation] = ['', null, null]] = rows;
  if (!EXACT_ENCODINGS.includes(encoding)) {
    invalid('poolOrUrl', `must name a database whose encoding is UTF8, not ${encoding}`);
  }
  if (anyRelation === null) return { exists: found !== null, version: 0 };
  if (!rows.some((row) => row[2] === VERSION_TABLE)) return { exists: true, version: 'foreign' };
  const [row] = await send<[number]>(`SELECT version FROM "${schema}".${VERSION_TABLE}`);
  return { exists: true, version: row?.[0] ?? 'foreign' };
}
