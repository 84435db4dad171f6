export {
  StoreError,
  type Store,
  type StoreErrorCode,
  type StoreOptions,
} from '@counterfoil/store-core';
export { sqliteStore } from './sqlite-store.js';
