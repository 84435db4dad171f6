import { StoreError, storeError, type StoreErrorCode } from '@counterfoil/store-core';

type Meaning = readonly [code: StoreErrorCode, problem: string];

const DAMAGED: Meaning = ['STORE_CORRUPT', 'is damaged'];
const REFUSED: Meaning = ['STORE_REFUSED', 'refused a write'];
const UNUSABLE: Meaning = ['STORE_UNAVAILABLE', 'could not be used'];

/** The SQLSTATE with which a procedure turns away a release older than its schema. */
export const SCHEMA_TOO_NEW = 'CF001';

/** By SQLSTATE, or else by its class: the first two characters. */
const MEANINGS: Readonly<Record<string, Meaning>> = {
  '22': REFUSED, // data_exception
  '23': REFUSED, // integrity_constraint_violation
  '25006': ['STORE_READ_ONLY', 'is read-only'],
  '40P01': REFUSED, // deadlock_detected
  '42501': ['STORE_READ_ONLY', 'is not open to this role'],
  '42P01': DAMAGED, // undefined_table
  '53100': ['STORE_FULL', 'has no room left'],
  '54': REFUSED, // program_limit_exceeded
  '55P03': ['STORE_LOCKED', 'is locked'],
  [SCHEMA_TOO_NEW]: ['STORE_TOO_NEW', 'has been migrated by a newer release'],
  P0001: REFUSED, // raise_exception, as from a trigger
  XX001: DAMAGED, // data_corrupted
  XX002: DAMAGED, // index_corrupted
};

/**
 * What pg threw, as a `StoreError` about the database at `place`. Only its code and message are
 * kept: its other fields can hold the URL, a connection with its password, or a row's contents.
 */
export function explain(thrown: unknown, place: string): StoreError {
  if (thrown instanceof StoreError) return thrown;
  const { code = '', message } = thrown as NodeJS.ErrnoException;
  const [kind, problem] = MEANINGS[code] ?? MEANINGS[code.slice(0, 2)] ?? UNUSABLE;
  // When a name has several addresses and all refuse, Node's error has only a code.
  const reason = message || code;
  const cause = Object.assign(new Error(reason), { code });
  return storeError(kind, `${place} ${problem} (${reason})`, { cause });
}
