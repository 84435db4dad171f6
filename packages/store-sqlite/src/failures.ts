import { constants } from 'node:os';
import { StoreError, storeError, type StoreErrorCode } from '@counterfoil/store-core';

type Meaning = readonly [code: StoreErrorCode, problem: string];

const LOCKED: Meaning = ['STORE_LOCKED', 'is locked'];
const READ_ONLY: Meaning = ['STORE_READ_ONLY', 'is read-only'];
const FORBIDDEN: Meaning = ['STORE_READ_ONLY', 'is not open to this user'];
const FULL: Meaning = ['STORE_FULL', 'has no room left'];
const REFUSED: Meaning = ['STORE_REFUSED', 'refused a write'];
const UNUSABLE: Meaning = ['STORE_UNAVAILABLE', 'could not be used'];

/**
 * By the name of a system error, or by SQLite's text for a result code (`sqlite3_errstr`). The text,
 * because the driver drops the code from an error that it meets while reading rows.
 */
const MEANINGS: Readonly<Record<string, Meaning>> = {
  'database is locked': LOCKED,
  'locking protocol': LOCKED,
  'attempt to write a readonly database': READ_ONLY,
  'database or disk is full': FULL,
  'database disk image is malformed': ['STORE_CORRUPT', 'is damaged'],
  'file is not a database': ['STORE_CORRUPT', 'is damaged, or is some other kind of file'],
  'unable to open database file': ['STORE_UNAVAILABLE', 'is not a file that this user may open'],
  'string or blob too big': REFUSED,
  'constraint failed': REFUSED,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: READ_ONLY,
  ENOSPC: FULL,
  EDQUOT: FULL,
};

/** A quota or a limit on file size, which SQLite reports as a plain I/O error. */
const LIMITS: readonly unknown[] = [constants.errno.EDQUOT, constants.errno.EFBIG];

interface Failure extends NodeJS.ErrnoException {
  readonly errstr?: string;
  readonly systemErrno?: number;
}

/** What SQLite or the file system threw, as a `StoreError` about the database at `place`. */
export function explain(cause: unknown, place: string): StoreError {
  if (cause instanceof StoreError) return cause;
  const { errstr, systemErrno, code = '', message } = cause as Failure;
  const isAtLimit = errstr === 'disk I/O error' && LIMITS.includes(systemErrno);
  const [kind, problem] = isAtLimit
    ? FULL
    : (MEANINGS[errstr ?? message] ?? MEANINGS[code] ?? UNUSABLE);
  return storeError(kind, `${place} ${problem} (${message})`, { cause });
}
