export { StoreError, type Store, type StoreErrorCode } from '@counterfoil/store-core';
export { postgresStore, type PostgresStoreOptions } from './postgres-store.js';
