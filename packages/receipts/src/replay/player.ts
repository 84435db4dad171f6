import {
  awaitResult,
  signalOf,
  type Intent,
  type Reader,
  type Result,
  type Results,
  type Step,
} from '../host/engine.js';
import { realTimer } from '../host/platform.js';
import type { Crossing } from '../trace/trace.js';

/** What a player tells its script. */
export interface PlayerOwner {
  /** The program waits on it, or it is no longer held back. */
  onWanted(player: Player): void;
  onCancelled(player: Player): void;
  resultsOf(crossing: Crossing): Result[];
}

/** Timers fire a little late, so a timeout that was recorded is given this much longer. */
const ABORT_GRACE_MS = 100;

/** One recorded crossing that the program has issued, and how far it has been read. */
export class Player implements Results {
  readonly crossing: Crossing;
  reader: Reader | undefined;
  isCancelled = false;
  /** How many results the program has had. */
  position = 0;

  readonly #owner: PlayerOwner;
  readonly #signal: AbortSignal | undefined;
  #results: Result[] | undefined;
  #abortWait: 'not-begun' | 'over' | (() => void) = 'not-begun';

  constructor(owner: PlayerOwner, crossing: Crossing, intent: Intent) {
    this.#owner = owner;
    this.crossing = crossing;
    this.#signal = crossing.detail?.aborted ? signalOf(intent) : undefined;
  }

  next(): Promise<Step> {
    return awaitResult((reader) => {
      this.reader = reader;
      this.#owner.onWanted(this);
    });
  }

  /** Throws what the recorded cancellation threw. */
  cancel(): void {
    this.reader = undefined;
    this.isCancelled = true;
    this.#owner.onCancelled(this);
    const result = this.crossing.outcome === 'cancelled' ? this.peek() : undefined;
    if (result && 'error' in result) throw result.error;
  }

  /** The next result, if the trace has one. Throws if it cannot be decoded. */
  peek(): Result | undefined {
    return (this.#results ??= this.#owner.resultsOf(this.crossing))[this.position];
  }

  /**
   * SDKs tell a timeout from a network error by looking at their signal. So a recorded abort waits
   * for the program's own, for as long as it took then, and `limitMs` at most.
   */
  awaitsAbort(limitMs: number): boolean {
    const signal = this.#signal;
    if (!signal || signal.aborted || !('error' in (this.peek() ?? {}))) return false;
    if (this.#abortWait === 'not-begun') {
      const release = (): void => {
        this.stopWaiting();
        signal.removeEventListener('abort', release);
        this.#owner.onWanted(this);
      };
      this.#abortWait = realTimer(Math.min(this.crossing.ms + ABORT_GRACE_MS, limitMs), release);
      signal.addEventListener('abort', release);
    }
    return this.#abortWait !== 'over';
  }

  stopWaiting(): void {
    if (typeof this.#abortWait === 'function') this.#abortWait();
    this.#abortWait = 'over';
  }

  /** Hands the next result to the reader. Says whether there were both. */
  give(): boolean {
    const { reader } = this;
    const result = this.peek();
    if (!reader || !result) return false;
    this.reader = undefined;
    this.position++;
    // `fetch` throws its signal's reason. An executor may have thrown anything.
    const isAbort = 'error' in result && this.crossing.kind === 'fetch' && this.#signal?.aborted;
    reader(isAbort ? { error: this.#signal.reason } : result);
    return true;
  }
}
