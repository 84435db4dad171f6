import type { SchemaDialect } from '@counterfoil/store-core';

/** Postgres's SQL for a store in `schema`. Every name is qualified, so no search path matters. */
export function dialectOf(schema: string): SchemaDialect {
  return {
    table: (name) => `"${schema}".${name}`,
    nowMs: `floor(date_part('epoch', clock_timestamp()) * 1000)::bigint`,
    key: 'text COLLATE "C"',
    integer: 'bigint',
    counter: 'bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY',
    tableOptions: { wide: '', narrow: '' },
  };
}
