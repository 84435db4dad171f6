import type { IdempotencyRecord } from '@aws-lambda-powertools/idempotency/persistence';
import type { StatementSyncInstance } from '@photostructure/sqlite';
import { join } from 'node:path';
import type { Guard, Pay } from '../inputs/payments.js';
import { POOL_SIZE } from './dbos.js';

/** Runs one statement in a synced commit of its own, and gives its first row's first column. */
type Query = (sql: string, ...values: string[]) => Promise<unknown>;

const TABLE = 'CREATE TABLE IF NOT EXISTS idempotency (id text PRIMARY KEY, record text NOT NULL)';

export const powertoolsOnPostgres: Guard = async (pay, { postgresUrl }) => {
  const { Pool } = await import('pg');
  const pool = new Pool({ connectionString: postgresUrl, max: POOL_SIZE });
  await pool.query(TABLE);
  return idempotent(pay, async (text, ...values) => {
    const { rows } = await pool.query<unknown[]>({ text, values, rowMode: 'array' });
    return rows[0]?.[0];
  });
};

export const powertoolsOnSqlite: Guard = async (pay, { folder }) => {
  const { DatabaseSync } = await import('@photostructure/sqlite');
  const database = new DatabaseSync(join(folder, 'powertools.db'));
  database.exec(
    `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; ${TABLE}`,
  );
  const statements = new Map<string, StatementSyncInstance>();
  return idempotent(pay, (sql, ...values) => {
    const statement = statements.get(sql) ?? database.prepare(sql.replaceAll('$', '?'));
    statements.set(sql, statement);
    const [row = {}] = statement.all(...values) as Record<string, unknown>[];
    return Promise.resolve(Object.values(row)[0]);
  });
};

/** Powertools ships no SQL store, so this is the least one: an insert to claim, an update to end. */
async function idempotent(pay: Pay, query: Query): Promise<Pay> {
  const { IdempotencyConfig, IdempotencyItemAlreadyExistsError, makeIdempotent } =
    await import('@aws-lambda-powertools/idempotency');
  const persistence = await import('@aws-lambda-powertools/idempotency/persistence');
  const write = (sql: string, record: IdempotencyRecord): Promise<unknown> =>
    query(sql, record.idempotencyKey, JSON.stringify(record));

  class SqlStore extends persistence.BasePersistenceLayer {
    protected async _putRecord(record: IdempotencyRecord): Promise<void> {
      const sql = 'INSERT INTO idempotency VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id';
      if (!(await write(sql, record))) throw new IdempotencyItemAlreadyExistsError();
    }
    protected async _updateRecord(record: IdempotencyRecord): Promise<void> {
      await write('UPDATE idempotency SET record = $2 WHERE id = $1', record);
    }
    protected async _getRecord(id: string): Promise<IdempotencyRecord> {
      const text = await query('SELECT record FROM idempotency WHERE id = $1', id);
      return new persistence.IdempotencyRecord(JSON.parse(String(text)) as never);
    }
    protected async _deleteRecord({ idempotencyKey }: IdempotencyRecord): Promise<void> {
      await query('DELETE FROM idempotency WHERE id = $1', idempotencyKey);
    }
  }

  // Like the gate, it refuses a known id that comes with other input.
  const config = new IdempotencyConfig({
    eventKeyJmesPath: 'id',
    payloadValidationJmesPath: 'cents',
  });
  config.registerLambdaContext({ getRemainingTimeInMillis: () => 30_000 });
  return makeIdempotent(pay, { persistenceStore: new SqlStore(), config });
}
