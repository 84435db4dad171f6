import {
  createStore,
  invalid,
  readSettings,
  type Database,
  type Dialect,
  type Query,
  type Store,
  type StoreOptions,
} from '@counterfoil/store-core';
import type { Pool } from 'pg';
import { dialectOf } from './dialect.js';
import { migrate } from './schema.js';
import { Server, type Parameter, type ServerSettings } from './server.js';
import { writes } from './writes.js';

/** What `postgresStore` accepts. */
export interface PostgresStoreOptions extends StoreOptions {
  /** The schema that holds the store and nothing else. `counterfoil` by default. */
  readonly schema?: string | undefined;
}

/**
 * A journal and a trace store in Postgres, which any number of machines may share. It returns at
 * once, and first use creates its schema. A pool stays the caller's: `close()` does not end it.
 */
export function postgresStore(poolOrUrl: Pool | string, options: PostgresStoreOptions = {}): Store {
  const { schema = 'counterfoil' } = options;
  checkSource(poolOrUrl);
  if (!/^(?!pg_)[a-z_][a-z\d_]{0,62}$/.test(schema)) {
    invalid('schema', 'must be a name of up to 63 lower-case letters, digits and underscores');
  }
  const settings = { ...readSettings(options), schema, place: `The Postgres schema "${schema}"` };
  return createStore(() => open(poolOrUrl, settings));
}

function checkSource(source: unknown): void {
  // Given anything less, such as an unset variable, pg would connect to some default database.
  const isUrl = typeof source === 'string' && /^postgres(ql)?:\/\//i.test(source);
  // A Client has `connect` too, but cannot lend connections.
  const isPool = typeof source === 'object' && source !== null && 'idleCount' in source;
  if (!isUrl && !isPool) invalid('poolOrUrl', 'must be a pg Pool or a postgres:// URL');
  // Part of the password would be taken for a host or a database, and be named in errors.
  if (isUrl && /^\w+:\/\/[^/?#]*[/?#][^=]*@/.test(source)) {
    invalid('poolOrUrl', 'must have each /, ?, # and @ of its password percent-encoded');
  }
}

async function open(poolOrUrl: Pool | string, settings: ServerSettings): Promise<Database> {
  const server = new Server(poolOrUrl, settings);
  try {
    await migrate(server, settings);
  } catch (error) {
    await server.close();
    throw error;
  }
  const dialect = dialectOf(settings.schema);
  return {
    select: (query) => server.query(...render(query, dialect)),
    snapshot: (ids) => server.query(`SELECT * FROM ${dialect.table('snapshot')}($1)`, [ids]),
    ...writes(server, settings),
    close: () => server.close(),
  };
}

function render(query: Query, dialect: Dialect): [sql: string, values: Parameter[]] {
  const values: Parameter[] = [];
  const bind = (value: Parameter): string => `$${values.push(value)}`;
  return [query({ ...dialect, bind, among: (list) => `= ANY(${bind(list)})` }), values];
}
