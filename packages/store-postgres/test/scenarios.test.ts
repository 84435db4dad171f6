import { join } from 'node:path';
import { describeStore } from '@counterfoil/store-core/scenarios';
import { describeWithPostgres, runSql } from '@counterfoil/test-support/postgres';
import pg from 'pg';
import { postgresStore } from '../src/index.js';

const sql = (url, statements) =>
  runSql(
    url,
    `CREATE SCHEMA IF NOT EXISTS counterfoil; SET search_path = counterfoil; ${statements}`,
  );

/** A test cannot fill or damage a shared server's disk, so a trigger raises what Postgres would. */
const raising = (condition) => async (url) => {
  await sql(
    url,
    `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${condition}; END';
     CREATE TRIGGER fail BEFORE INSERT ON checkpoints EXECUTE FUNCTION fail()`,
  );
  return { repair: () => sql(url, 'DROP FUNCTION fail CASCADE') };
};

describeWithPostgres('Postgres', (postgres) => {
  describeStore({
    open: postgresStore,
    opener: join(import.meta.dirname, 'opener.ts'),
    createLocation: () => postgres.createDatabase(),
    sql,
    migrateAhead: (url) => sql(url, 'UPDATE counterfoil_version SET version = 1000'),
    restart: () => postgres.restart(),
    faults: {
      locked: {
        code: 'STORE_LOCKED',
        async apply(url) {
          const holder = new pg.Client(url);
          await holder.connect();
          await holder.query('BEGIN; LOCK counterfoil.operations IN EXCLUSIVE MODE');
          return { repair: () => holder.end() };
        },
      },
      'read-only': {
        code: 'STORE_READ_ONLY',
        apply: async () => ({
          env: { PGOPTIONS: '-c default_transaction_read_only=on' },
          repair() {},
        }),
      },
      full: { code: 'STORE_FULL', apply: raising('disk_full') },
      corrupt: { code: 'STORE_CORRUPT', apply: raising('data_corrupted') },
    },
  });
});
