import { brandError, CounterfoilError } from '@counterfoil/canonical-json';

const ADVICE = {
  STORE_NOT_FOUND: 'Check the location, or run something that writes to it first.',
  STORE_FOREIGN: 'Nothing was changed. Give the store a location of its own.',
  STORE_TOO_NEW: 'Nothing was changed. Upgrade Counterfoil to use it.',
  STORE_LOCKED: 'Look for a process that holds a transaction open, then try again.',
  STORE_READ_ONLY: 'Use a database that this process may write to.',
  STORE_FULL: 'Free some space, then try again.',
  STORE_CORRUPT:
    'Stop its workers and keep a copy. An older backup forgets later actions, so reconcile those before any worker uses one.',
  STORE_UNAVAILABLE: 'Check that the database is reachable and healthy, then try again.',
  STORE_REFUSED:
    'Nothing of this write was stored. Audit the store if its rows may have been edited.',
  STORE_INVALID_INPUT: 'Correct it and try again.',
  STORE_CLOSED: 'Open a new one.',
} as const;

/** Why a store failed. */
export type StoreErrorCode = keyof typeof ADVICE;

/** A failure of a SQLite or Postgres store. Neither it nor its `cause` holds a credential. */
export class StoreError extends CounterfoilError<StoreErrorCode> {
  static {
    brandError(this, 'StoreError');
  }
}

/** A `StoreError` whose message is `problem`, followed by what to do about it. */
export function storeError(
  code: StoreErrorCode,
  problem: string,
  details?: ConstructorParameters<typeof StoreError>[2],
): StoreError {
  return new StoreError(code, `${problem}. ${ADVICE[code]}`, details);
}
