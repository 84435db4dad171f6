import { constants } from 'node:os';
import { StoreError, storeError, type StoreErrorCode } from '@counterfoil/store-core';

type Meaning = readonly [code: StoreErrorCode, problem: string];

const LOCKED: Meaning = ['STORE_LOCKED', 'is locked'];
const READ_ONLY: Meaning = ['STORE_READ_ONLY', 'is read-only'];
const FULL: Meaning = ['STORE_FULL', 'has no room left'];
const REFUSED: Meaning = ['STORE_REFUSED', 'refused a write'];
const UNUSABLE: Meaning = ['STORE_UNAVAILABLE', 'could not be used'];

/** By SQLite's primary result code, or by the name of a system error. */
const MEANINGS: Readonly<Record<number | string, Meaning>> = {
  5: LOCKED, // SQLITE_BUSY
  8: READ_ONLY, // SQLITE_READONLY
  10: ['STORE_UNAVAILABLE', 'could not be read or written'], // SQLITE_IOERR
  11: ['STORE_CORRUPT', 'is damaged'], // SQLITE_CORRUPT
  13: FULL, // SQLITE_FULL
  14: ['STORE_UNAVAILABLE', 'is not a file that this process may open'], // SQLITE_CANTOPEN
  15: LOCKED, // SQLITE_PROTOCOL
  18: REFUSED, // SQLITE_TOOBIG
  19: REFUSED, // SQLITE_CONSTRAINT
  26: ['STORE_CORRUPT', 'is damaged, or is some other kind of file'], // SQLITE_NOTADB
  EACCES: READ_ONLY,
  EROFS: READ_ONLY,
  ENOSPC: FULL,
  EDQUOT: FULL,
};

/** A quota or a limit on file size, which SQLite reports as a plain I/O error. */
const LIMITS: readonly unknown[] = [constants.errno.EDQUOT, constants.errno.EFBIG];

interface Failure extends NodeJS.ErrnoException {
  readonly errcode?: number;
  readonly systemErrno?: number;
}

/** What SQLite or the file system threw, as a `StoreError` about the database at `place`. */
export function explain(cause: unknown, place: string): StoreError {
  if (cause instanceof StoreError) return cause;
  const { errcode, systemErrno, code = '', message } = cause as Failure;
  // The low byte of an extended result code is its primary code.
  const primary = errcode === undefined ? code : errcode & 0xff;
  const [kind, problem] =
    primary === 10 && LIMITS.includes(systemErrno) ? FULL : (MEANINGS[primary] ?? UNUSABLE);
  return storeError(kind, `${place} ${problem} (${message})`, { cause });
}
