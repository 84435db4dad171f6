import { closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { storeError, type Cell, type Settings } from '@counterfoil/store-core';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import { explain } from './failures.js';

const MAX_STATEMENTS = 100;
const MAX_PAUSE_MS = 8;

export interface FileSettings extends Settings {
  /** An absolute path. */
  readonly file: string;
  /** How messages name the database. */
  readonly place: string;
}

/** One open SQLite file. Its synchronous methods are for use inside `whenFree`. */
export class Connection {
  readonly #sqlite: DatabaseSyncInstance;
  readonly #settings: FileSettings;
  readonly #inode: number;
  readonly #statements = new Map<string, StatementSyncInstance>();

  static async open(settings: FileSettings): Promise<Connection> {
    const { file, place, create } = settings;
    try {
      if (statSync(file, { throwIfNoEntry: false }) === undefined) {
        if (!create) throw storeError('STORE_NOT_FOUND', `${place} does not exist`);
        createPrivately(file);
      }
      // Loaded here, so that a program which opens no store does not pay for the native module.
      const { DatabaseSync } = await import('@photostructure/sqlite');
      return new Connection(new DatabaseSync(file, { returnArrays: true }), settings);
    } catch (error) {
      throw explain(error, place);
    }
  }

  private constructor(sqlite: DatabaseSyncInstance, settings: FileSettings) {
    this.#sqlite = sqlite;
    this.#settings = settings;
    this.#inode = statSync(settings.file).ino;
  }

  /**
   * Does `work`, again and again while another connection's lock is in its way. SQLite's own busy
   * timeout would wait with the event loop stopped, and with it every lease renewal and request.
   */
  async whenFree<Result>(work: () => Result): Promise<Result> {
    const { timeoutMs, place } = this.#settings;
    const deadline = performance.now() + timeoutMs;
    for (let tries = 1; ; tries++) {
      try {
        return work();
      } catch (cause) {
        const error = explain(cause, place);
        if (error.code !== 'STORE_LOCKED' || performance.now() >= deadline) throw error;
      }
      await sleep(Math.random() * Math.min(tries, MAX_PAUSE_MS));
    }
  }

  /** Commits what `work` writes, or none of it if it throws. */
  transaction<Result>(work: () => Result): Result {
    const { file, place } = this.#settings;
    // SQLite would go on writing to a file with no name, which no other process could ever see.
    if (statSync(file, { throwIfNoEntry: false })?.ino !== this.#inode) {
      throw storeError('STORE_UNAVAILABLE', `${place} was deleted or replaced while in use`);
    }
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } finally {
      if (this.#sqlite.isTransaction) this.#sqlite.exec('ROLLBACK');
    }
  }

  /** Runs a statement, and says whether it changed a row. */
  run(sql: string, ...values: readonly (Cell | Readonly<Record<string, Cell>>)[]): boolean {
    return this.#prepare(sql).run(...values).changes > 0;
  }

  all<Row extends readonly Cell[]>(sql: string, ...values: readonly Cell[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  /** The integer that a query of one cell gives. */
  integer(sql: string): number {
    return Number(this.all(sql)[0]?.[0]);
  }

  script(sql: string): void {
    this.#sqlite.exec(sql);
  }

  close(): void {
    // The driver cannot finalize statements, so the file stays open until they are collected. Till
    // then its latest commits would be in `-wal` alone, and a copy of the file would lack them.
    try {
      this.#sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The file cannot be written. Those commits are as safe where they are.
    }
    this.#statements.clear();
    this.#sqlite.close();
  }

  #prepare(sql: string): StatementSyncInstance {
    let statement = this.#statements.get(sql);
    if (statement === undefined) {
      if (this.#statements.size === MAX_STATEMENTS) this.#statements.clear();
      statement = this.#sqlite.prepare(sql, { allowUnknownNamedParameters: true });
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

/** SQLite would make the file readable by everyone. Its `-wal` and `-shm` files copy this mode. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
}
