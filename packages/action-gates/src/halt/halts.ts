import { ActionError, usingJournal } from '../errors.js';
import type { Journal } from '../journal/journal.js';
import { appendToHaltLog, isHalt, parseHalt, type HaltEvent } from './halt-log.js';

/** A halt that is in force. `by` is as its caller stated it. */
export interface Halt {
  readonly reason?: string | undefined;
  readonly by?: string | undefined;
  readonly atMs: number;
}

/** Who halts or resumes, and why. */
export type Statement = Omit<Halt, 'atMs'>;

/** A halt raised in this process, which holds here before it is stored, and even if it never is. */
interface LocalHalt extends Halt {
  readonly journal: Journal;
  stored?: HaltEvent | undefined;
  /** The latest try to store it has failed. */
  isUnstored?: boolean;
}

/** Other installed copies read and write this, so its shape must not change. */
interface Registry {
  readonly processWide: Set<LocalHalt>;
  readonly journals: WeakMap<Journal, JournalHalts>;
}

interface JournalHalts {
  readonly raised: Set<LocalHalt>;
  /** Orders the halts and resumptions of callers who do not await them. Never rejects. */
  writes: Promise<unknown>;
  resuming?: Promise<unknown> | undefined;
}

const REGISTRY = Symbol.for('counterfoil.action-gates.halts');

/** The halts that apply to one journal: those of its log, and those raised in this process. */
export class Halts {
  readonly #journal: Journal;
  readonly #registry: Registry;
  readonly #own: JournalHalts;

  constructor(journal: Journal) {
    const host = globalThis as { [REGISTRY]?: Registry };
    this.#registry = host[REGISTRY] ??= { processWide: new Set(), journals: new WeakMap() };
    this.#journal = journal;
    this.#own = this.#registry.journals.get(journal) ?? {
      raised: new Set(),
      writes: Promise.resolve(),
    };
    this.#registry.journals.set(journal, this.#own);
  }

  /** The halt in force, given the last entry of the journal's log. */
  inForce(last: HaltEvent | undefined): Halt | undefined {
    const halt = isHalt(last) ? last : this.#local()[0];
    return halt && { reason: halt.reason, by: halt.by, atMs: halt.atMs };
  }

  /** The halt in force, once this process has caught up with resumptions made anywhere. */
  async current(): Promise<Halt | undefined> {
    await this.#own.resuming;
    await Promise.all(this.#local().map((halt) => this.#dropIfResumed(halt)));
    return usingJournal(async () => {
      const { halt } = await this.#journal.read([]);
      return this.inForce(halt && parseHalt(halt));
    });
  }

  raise(statement: Statement, scope: 'process' | 'journal'): Promise<void> {
    const halt: LocalHalt = { ...statement, atMs: Date.now(), journal: this.#journal };
    this.#own.raised.add(halt);
    if (scope === 'process') this.#registry.processWide.add(halt);
    return this.#store(halt);
  }

  /** Tries again to store the halts of this journal that it could not take before. */
  storePending(): void {
    for (const halt of this.#own.raised) if (halt.isUnstored) void this.#store(halt);
  }

  resume(statement: Statement): Promise<void> {
    const reviewed = [...this.#own.raised];
    const resumed = this.#write(async () => {
      let lifted: HaltEvent | undefined;
      await appendToHaltLog(this.#journal, (last) => {
        if (!isHalt(last)) return undefined;
        lifted ??= last;
        if (last.hash === lifted.hash) return { type: 'RESUMED', ...statement };
        throw new ActionError('GATE_HALTED', 'A new halt has just landed. Review it, then resume.');
      });
      for (const halt of reviewed) this.#drop(halt);
    });
    this.#own.resuming = this.#own.writes;
    return resumed;
  }

  #local(): LocalHalt[] {
    return [...this.#own.raised, ...this.#registry.processWide];
  }

  #store(halt: LocalHalt): Promise<void> {
    const { reason, by } = halt;
    halt.isUnstored = false;
    const stored = this.#write(async () => {
      if (!this.#own.raised.has(halt)) return;
      halt.stored = await appendToHaltLog(this.#journal, () => ({ type: 'HALTED', reason, by }));
    });
    stored.catch(() => (halt.isUnstored = true));
    return stored;
  }

  /** A failure that nobody awaits is no unhandled rejection: a crash would lift a local halt. */
  #write(write: () => Promise<void>): Promise<void> {
    const written = this.#own.writes.then(() => usingJournal(write));
    this.#own.writes = written.catch(() => undefined);
    return written;
  }

  #drop(halt: LocalHalt): void {
    this.#registry.processWide.delete(halt);
    this.#registry.journals.get(halt.journal)?.raised.delete(halt);
  }

  /** The halt's own journal may have been closed, and this one be the same database reopened. */
  async #dropIfResumed(halt: LocalHalt): Promise<void> {
    await this.#registry.journals.get(halt.journal)?.resuming;
    const { stored } = halt;
    if (!stored) return;
    for (const journal of new Set([this.#journal, halt.journal])) {
      try {
        const [own, ...later] = (await journal.halts()).slice(stored.sequence - 1).map(parseHalt);
        if (own?.hash !== stored.hash) continue;
        if (!later.every(isHalt)) this.#drop(halt);
        return;
      } catch {
        // A log that cannot be read lifts nothing.
      }
    }
  }
}
