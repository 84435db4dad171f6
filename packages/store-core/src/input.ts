import { storeError } from './store-error.js';

/** In UTF-16 units. As UTF-8 that is at most 1,536 bytes, which fits an entry of a Postgres index. */
export const MAX_KEY_LENGTH = 512;

const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_TIMEOUT_MS = 86_400_000;

/** What both stores accept. */
export interface StoreOptions {
  /** With `false`, a store that does not exist is `STORE_NOT_FOUND`, and nothing is created. */
  readonly create?: boolean | undefined;
  /** How long to wait for a lock or a silent server before failing. 15 seconds by default. */
  readonly timeoutMs?: number | undefined;
}

/** `StoreOptions`, checked and with their defaults. */
export interface Settings {
  readonly create: boolean;
  readonly timeoutMs: number;
}

/** Checks the options that both stores accept. */
export function readSettings(options: StoreOptions): Settings {
  const { create = true, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (!Number.isInteger(timeoutMs) || timeoutMs < 1 || timeoutMs > MAX_TIMEOUT_MS) {
    invalid('timeoutMs', `must be a whole number from 1 to ${MAX_TIMEOUT_MS}`);
  }
  return { create, timeoutMs };
}

/**
 * Refuses text that a database would change. SQLite's driver cuts a string at a NUL, and UTF-8 turns
 * every lone surrogate into U+FFFD, so two different ids would name one row.
 */
export function checkText(path: string, text: unknown): void {
  if (typeof text !== 'string') invalid(path, 'must be a string');
  if (text.includes('\0')) invalid(path, 'must not contain NUL');
  if (!text.isWellFormed()) invalid(path, 'must not contain a lone surrogate');
}

/** Refuses what cannot be stored exactly in an indexed column. */
export function checkKey(path: string, key: string): void {
  checkText(path, key);
  if (key.length > MAX_KEY_LENGTH) invalid(path, `must be at most ${MAX_KEY_LENGTH} characters`);
}

/** Refuses all but whole numbers from 0. */
export function checkCount(path: string, count: number): void {
  if (Number.isSafeInteger(count) && count >= 0) return;
  invalid(path, 'must be a whole number, and not negative');
}

/** Throws `STORE_INVALID_INPUT`. The value stays out of the message: it may be huge, or a secret. */
export function invalid(path: string, rule: string): never {
  throw storeError('STORE_INVALID_INPUT', `${path} ${rule}`, { path });
}

/** How many characters `texts` hold together. */
export function lengthOf(texts: readonly string[]): number {
  return texts.reduce((length, text) => length + text.length, 0);
}
