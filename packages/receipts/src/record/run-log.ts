import { messageOf, RunError } from '../errors.js';
import type { Halt } from '../host/halt.js';
import { macrotask } from '../host/macrotask.js';
import { realTimer } from '../host/platform.js';
import type { NewRun, RunWrite, StoredRun, TraceStore } from '../store/trace-store.js';
import type { TraceEvent } from '../trace/trace-builder.js';

/** The state in which a writer leaves a run. */
export type LastState = Omit<RunWrite, 'runId' | 'revision' | 'entries' | 'leaseMs'>;

const DEFAULT_LEASE_MS = 30_000;
/** Events share an entry up to about this many characters. */
const ENTRY_LENGTH = 2 ** 20;

/**
 * Writes one run's events to a store: one write at a time, each taking all that has gathered. It
 * renews the lease from its first write to its last. Any failure halts the run, and ends the log.
 */
export class RunLog {
  readonly #store: TraceStore;
  readonly #halt: Halt;
  readonly #runId: string;
  readonly #leaseMs: number;
  #revision: number;
  #events: TraceEvent[] = [];
  /** Settles when the latest write that was asked for has. */
  #tail: Promise<void> = Promise.resolve();
  /** The write that will take the events which are gathering. */
  #upcoming: Promise<void> | undefined;
  #hasWritten = false;
  #isClosed = false;
  #stopRenewal: (() => void) | undefined;

  constructor(
    store: TraceStore,
    halt: Halt,
    run: { runId: string; revision: number; leaseMs?: number | undefined },
  ) {
    this.#store = store;
    this.#halt = halt;
    this.#runId = run.runId;
    this.#revision = run.revision;
    this.#leaseMs = run.leaseMs ?? DEFAULT_LEASE_MS;
  }

  /** How many entries the store is known to have. */
  get revision(): number {
    return this.#revision;
  }

  /** Adds the run with the events so far. Resolves to the run that has its key, if there is one. */
  create(run: Omit<NewRun, 'entries' | 'leaseMs'>): Promise<StoredRun | undefined> {
    const entries = this.#takeEntries();
    this.#hasWritten = true;
    const creating = this.#attempt(() =>
      this.#store.create({ ...run, entries, leaseMs: this.#leaseMs }),
    );
    this.#enqueue(async () => {
      const existing = await creating;
      if (existing) {
        const message = `Run ${existing.runId} already has this key; load or resume that one.`;
        throw this.#halt.raise(new RunError('run-exists', message));
      }
      this.#advance(entries);
    }).catch(() => undefined);
    return creating;
  }

  add(event: TraceEvent): void {
    if (!this.#isClosed) this.#events.push(event);
  }

  /** Resolves when every event so far is durable. */
  flush(): Promise<void> {
    if (this.#isClosed) return this.#tail;
    this.#upcoming ??= this.#enqueue(async () => {
      // What the program does in the rest of this turn shares the write.
      await new Promise(macrotask);
      this.#upcoming = undefined;
      if (!this.#hasWritten) this.#halt.assertRunning();
      await this.#append({ status: 'running' }, this.#leaseMs);
    });
    return this.#upcoming;
  }

  /** Writes what is left, and gives up the lease. `last` is committed only together with `state`. */
  close(state: LastState, last?: TraceEvent): Promise<void> {
    if (this.#isClosed) return this.#tail;
    this.#isClosed = true;
    this.#stopRenewal?.();
    return this.#enqueue(() => {
      if (last) this.#events.push(last);
      return this.#append(state, 0);
    });
  }

  /** Ends the log if nothing has reached the store, which leaves the run as it was. */
  abandonIfUnwritten(): boolean {
    if (!this.#hasWritten) this.#isClosed = true;
    return !this.#hasWritten;
  }

  /** A write that fails leaves the tail rejected, so that none follows it. */
  #enqueue(write: () => Promise<void>): Promise<void> {
    const writing = this.#tail.then(write);
    this.#tail = writing;
    return writing;
  }

  async #append(state: LastState, leaseMs: number): Promise<void> {
    this.#hasWritten = true;
    const write = { ...state, runId: this.#runId, revision: this.#revision, leaseMs };
    let entries: string[] = [];
    const isWritten = await this.#attempt(() =>
      this.#store.append({ ...write, entries: (entries = this.#takeEntries()) }),
    );
    if (!isWritten) {
      const message = `Run ${this.#runId} has moved on under another writer; load it again.`;
      throw this.#halt.raise(new RunError('fenced', message));
    }
    this.#advance(entries);
  }

  #advance(entries: readonly string[]): void {
    this.#revision += entries.length;
    this.#stopRenewal?.();
    if (this.#isClosed) return;
    const renew = (): void => void this.flush().catch(() => undefined);
    this.#stopRenewal = realTimer(this.#leaseMs / 3, renew, false);
  }

  async #attempt<Value>(request: () => Promise<Value>): Promise<Value> {
    try {
      return await request();
    } catch (cause) {
      const message = `The store failed, so run ${this.#runId} stopped; resume it later. ${messageOf(cause)}`;
      throw this.#halt.raise(new RunError('store-failed', message, { cause }));
    }
  }

  #takeEntries(): string[] {
    const entries: string[] = [];
    let open = '';
    for (const event of this.#events.splice(0)) {
      open += (open === '' ? '[' : ',') + JSON.stringify(event);
      if (open.length < ENTRY_LENGTH) continue;
      entries.push(`${open}]`);
      open = '';
    }
    return open === '' ? entries : [...entries, `${open}]`];
  }
}
