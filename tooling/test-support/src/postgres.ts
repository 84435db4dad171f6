import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { describeIfFound } from './needs.js';
import { findPostgres, startCluster, type PostgresCluster } from './postgres-cluster.js';

/** The server of a suite. Its methods work inside tests and hooks. */
export interface TestPostgres {
  /** The URL of a new, empty database, which is dropped when the suite ends. */
  createDatabase(options?: string): Promise<string>;
  /**
   * Crashes the server and waits for it to recover. A server given by URL is not ours to stop, so
   * there the connections to this suite's databases are cut instead.
   */
  restart(): Promise<void>;
}

/** A suite with a real Postgres: the one at `TEST_POSTGRES_URL`, or a throwaway cluster. */
export function describeWithPostgres(name: string, body: (postgres: TestPostgres) => void): void {
  const given = process.env.TEST_POSTGRES_URL;
  const otherwise = 'Postgres is not installed, and TEST_POSTGRES_URL is not set';
  describeIfFound(name, { found: given ?? findPostgres(), otherwise }, () => {
    const databases: string[] = [];
    let cluster: PostgresCluster | undefined;
    let url: string;

    beforeAll(async () => {
      url = given ?? (cluster = await startCluster()).url;
    });
    afterAll(async () => {
      if (cluster !== undefined) return cluster.stop();
      for (const database of databases) await runSql(url, `DROP DATABASE ${database} (FORCE)`);
    });
    body({
      async createDatabase(options = '') {
        const database = `counterfoil_test_${crypto.randomUUID().replaceAll('-', '')}`;
        await runSql(url, `CREATE DATABASE ${database} ${options}`);
        databases.push(database);
        return Object.assign(new URL(url), { pathname: database }).href;
      },
      async restart() {
        if (cluster !== undefined) return cluster.restart();
        const cut =
          'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ANY($1)';
        await runSql(url, cut, [databases]);
      },
    });
  });
}

/** Runs SQL on a connection of its own, and returns the rows of a single statement. */
export async function runSql(url: string, sql: string, values?: unknown[]): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Record<string, unknown>>(sql, values)).rows;
  } finally {
    await client.end();
  }
}
