import { storeError, type Cell, type Settings } from '@counterfoil/store-core';
import pg from 'pg';
import { explain } from './failures.js';

/** A large write gets a millisecond more for this many bytes. */
const BYTES_PER_MS = 1000;

const INTEGER_TYPES = new Set<number>([pg.types.builtins.INT4, pg.types.builtins.INT8]);

/** In place of the pool's parsers, which its owner may have set to anything. */
const TYPES: pg.CustomTypesConfig = {
  getTypeParser: (type: number) => (INTEGER_TYPES.has(type) ? Number : String),
};

export type Parameter = Cell | Buffer | readonly Cell[];

export interface ServerSettings extends Settings {
  readonly schema: string;
  /** How messages name the database. */
  readonly place: string;
}

/** Sends one statement, or with no values a script, and gives the rows of a statement. */
export type Send = <Row extends readonly Cell[]>(
  sql: string,
  values?: readonly Parameter[],
) => Promise<Row[]>;

/**
 * Postgres, through a pool. Nothing is left on a connection between uses (no setting, lock or named
 * statement), so a transaction pooler may stand in between.
 */
export class Server {
  readonly #pool: pg.Pool;
  readonly #ownsPool: boolean;
  readonly #settings: ServerSettings;
  /** An error that nothing listens for ends the process. The pool replaces what it has lost. */
  readonly #ignore = (): void => undefined;

  constructor(poolOrUrl: pg.Pool | string, settings: ServerSettings) {
    this.#settings = settings;
    this.#ownsPool = typeof poolOrUrl === 'string';
    this.#pool = typeof poolOrUrl === 'string' ? poolFor(poolOrUrl, settings) : poolOrUrl;
    this.#pool.on('error', this.#ignore);
  }

  /** One statement, as a transaction of its own. */
  readonly query: Send = (sql, values) => this.session((send) => send(sql, values));

  /** Lends `work` a connection. If it fails, the connection is closed, which rolls it back. */
  async session<Result>(work: (send: Send) => Promise<Result>): Promise<Result> {
    let client: pg.PoolClient | undefined;
    try {
      const lent = (client = await this.#borrow());
      lent.on('error', this.#ignore);
      const result = await work((sql, values) => this.#send(lent, sql, values));
      lent.off('error', this.#ignore).release();
      return result;
    } catch (error) {
      client?.release(true);
      throw explain(error, this.#settings.place);
    }
  }

  async close(): Promise<void> {
    if (this.#ownsPool) await this.#pool.end();
    else this.#pool.off('error', this.#ignore);
  }

  /** A caller's pool may have no timeout of its own. */
  #borrow(): Promise<pg.PoolClient> {
    return new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(this.#timedOut('gave no connection'));
      }, this.#settings.timeoutMs);
      this.#pool
        .connect()
        .then((client) => (isLate ? client.release() : resolve(client)), reject)
        .finally(() => clearTimeout(timer));
    });
  }

  /** The time limit is on silence, so a long result that keeps arriving is never cut off. */
  #send<Row extends readonly Cell[]>(
    client: pg.PoolClient,
    text: string,
    values: readonly Parameter[] = [],
  ): Promise<Row[]> {
    const { stream } = client.connection;
    let limitMs = this.#settings.timeoutMs;
    for (const value of values) {
      if (Buffer.isBuffer(value)) limitMs += Math.floor(value.length / BYTES_PER_MS);
    }
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(this.#timedOut('did not answer')), limitMs);
      const heard = (): void => void timer.refresh();
      stream.on('data', heard);
      client
        .query<Row & Cell[]>({ text, values: [...values], rowMode: 'array', types: TYPES })
        .finally(() => {
          clearTimeout(timer);
          stream.off('data', heard);
        })
        .then(({ rows }) => resolve(rows), reject);
    });
  }

  #timedOut(problem: string): Error {
    const { place, timeoutMs } = this.#settings;
    return storeError('STORE_UNAVAILABLE', `${place} ${problem} within ${timeoutMs} ms`);
  }
}

function poolFor(connectionString: string, { timeoutMs }: Settings): pg.Pool {
  return new pg.Pool({
    connectionString,
    fallback_application_name: 'counterfoil',
    connectionTimeoutMillis: timeoutMs,
    allowExitOnIdle: true,
  });
}
