export type { Cell, Database, Dialect, Query } from './database.js';
export { invalid, readSettings, type Settings, type StoreOptions } from './input.js';
export { operationStatements, snapshotQuery } from './operation-sql.js';
export { runStatements, type RunChange } from './run-change.js';
export { firstTables, pendingMigrations, type FoundVersion, type SchemaDialect } from './schema.js';
export { StoreError, storeError, type StoreErrorCode } from './store-error.js';
export { createStore, type Store } from './store.js';
