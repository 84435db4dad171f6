import type { Json } from '@counterfoil/canonical-json';
import { RunError, Suspension } from '../errors.js';
import {
  awaitResult,
  signalOf,
  type Intent,
  type Reader,
  type Result,
  type Results,
  type Step,
} from '../host/engine.js';
import { Fifo } from '../host/fifo.js';
import type { Crossing, Outcome } from '../trace/trace.js';
import type { ValueCodec } from '../values/value-codec.js';
import type { Parentage } from './parentage.js';
import { StreamTranscript, transcribeValue, type Transcribed } from './transcript.js';

/** What a live crossing needs of its run. */
export interface CrossingOwner {
  readonly values: ValueCodec;
  readonly parentage: Parentage<LiveCrossing>;
  /** The run is stopping, and streams are read to their ends whether or not anyone asks. */
  isDraining(): boolean;
  assertReadable(crossing: LiveCrossing): void;
  /** Resolves when all that was journaled is durable. Nothing, if there is no store. */
  flush(): Promise<void> | undefined;
  settle(crossing: LiveCrossing, outcome: Outcome, transcribed?: Transcribed): void;
  /** Journals another ending for a crossing, in place of any that it had. */
  amend(crossing: LiveCrossing, outcome: Outcome, transcribed?: Transcribed): void;
  suspend(crossing: LiveCrossing, reason: Json): void;
  deliver(crossing: LiveCrossing, give: () => boolean): void;
  /** Tracks who waits, so that a halt can reach them. */
  readonly waiting: Set<LiveCrossing>;
}

export function runStopped(): RunError {
  return new RunError('run-finished', 'The run has stopped, so this call gets no result.');
}

/** A crossing from the start of its executor to the delivery of its last result. */
export class LiveCrossing implements Results {
  readonly issued: Crossing;
  readonly parent: LiveCrossing | undefined;
  /** Its executor gets no more results, and starts no more children. */
  isSuspended = false;
  /** An earlier process suspended on it. */
  wasSuspended = false;
  /** Its executor, even once suspended, gets each child's result or an error, and never silence. */
  readonly unwinds: boolean;

  readonly #run: CrossingOwner;
  readonly #intent: Intent;
  readonly #transcript: StreamTranscript | undefined;
  readonly #ready = new Fifo<Result>();
  #source: Results | undefined;
  readonly #inside: <Value>(run: () => Value) => Value;
  #reader: Reader | undefined;
  #isDelivering = false;
  #isEnded = false;
  #givenCount = 0;
  #wake: (() => void) | undefined;

  constructor(
    run: CrossingOwner,
    intent: Intent,
    issued: Crossing,
    parent: LiveCrossing | undefined,
  ) {
    this.#run = run;
    this.#intent = intent;
    this.issued = issued;
    this.parent = parent;
    this.unwinds = intent.unwinds === true || parent?.unwinds === true;
    this.#inside = run.parentage.enter(this, intent.isLeaf);
    const isStream = intent.kind === 'stream' || intent.kind === 'fetch';
    this.#transcript = isStream ? new StreamTranscript(intent, run.values) : undefined;
  }

  next(): Promise<Step> {
    return awaitResult((reader) => {
      this.#run.assertReadable(this);
      this.#reader = reader;
      this.#run.waiting.add(this);
      this.#offer();
      this.wake();
    });
  }

  cancel(reason?: unknown): unknown {
    this.#takeReader();
    if (this.#isEnded) return undefined;
    this.#isEnded = true;
    this.#run.settle(this, 'cancelled', this.transcribe('cancelled'));
    const cancelling = Promise.resolve(this.#inside(() => this.#source?.cancel?.(reason))).catch(
      (error: unknown) => {
        // A generator's `finally` threw, and the program sees that.
        this.#run.amend(this, 'cancelled', this.transcribe('error', error));
        throw error;
      },
    );
    const flushing = this.#run.flush();
    return flushing ? Promise.all([cancelling, flushing.catch(() => undefined)]) : cancelling;
  }

  /** Runs the executor once the store has the crossing, and takes in all that it gives. */
  async execute(args: () => unknown, elapsedMs: number): Promise<void> {
    try {
      const flushing = this.#run.flush();
      if (flushing) await flushing;
    } catch {
      // The log has halted the run, which tells whoever waits, but for an executor that unwinds.
      if (this.parent?.unwinds) this.abandon();
      return;
    }
    try {
      if (this.#isEnded) return;
      const source = this.#inside(() => this.#intent.start(args(), elapsedMs));
      this.#source = source;
      for (let step; !this.#hasEnded();) {
        if (this.#mustWaitForReader()) {
          await new Promise<void>((wake) => (this.#wake = wake));
        } else if ((step = await this.#inside(() => source.next())).done) {
          this.end('ok', step);
        } else if (!this.#hasEnded()) {
          this.#pass(step);
        }
      }
    } catch (error) {
      if (!(error instanceof Suspension)) this.end('error', { error });
      else if (!this.#isEnded) this.#run.suspend(this, error.reason);
    }
  }

  /** Journals the last result, and offers it once that is durable. */
  end(outcome: Outcome, result: Result): void {
    if (this.#isEnded) return;
    this.#isEnded = true;
    const value = 'error' in result ? result.error : result.value;
    this.#run.settle(
      this,
      outcome,
      outcome === 'denied' ? undefined : this.transcribe(outcome, value),
    );
    const offer = (): void => {
      this.#ready.push(result);
      this.#offer();
    };
    const flushing = this.#run.flush();
    if (!flushing) offer();
    else flushing.then(offer, this.parent?.unwinds ? offer : () => undefined);
  }

  /** What it has given so far, and with `value` its result or error. */
  transcribe(outcome: Outcome, value?: unknown): Transcribed | undefined {
    if (this.#transcript) return this.#transcript.close(outcome, value);
    if (outcome !== 'ok' && outcome !== 'error') return undefined;
    const isAborted = outcome === 'error' && signalOf(this.#intent)?.aborted;
    return transcribeValue(value, this.#run.values, isAborted);
  }

  /** Leaves the crossing open: nothing more of it is journaled or delivered. */
  abandon(): void {
    this.#isEnded = true;
    this.#releaseSource();
    if (!this.parent?.unwinds) return;
    this.#ready.push({ error: runStopped() });
    this.#offer();
  }

  reject(error: unknown): void {
    this.#takeReader()?.({ error });
  }

  wake(): void {
    this.#wake?.();
  }

  #releaseSource(): void {
    Promise.resolve(this.#source?.cancel?.()).catch(() => undefined);
  }

  #hasEnded(): boolean {
    return this.#isEnded;
  }

  /** A generator runs only as far as it is read. A response is taken in whole, read or not. */
  #mustWaitForReader(): boolean {
    const isWanted = this.#reader !== undefined && this.#ready.size === 0;
    return this.#intent.kind === 'stream' && !isWanted && !this.#run.isDraining();
  }

  #pass(chunk: Step): void {
    try {
      this.#transcript?.add(chunk.value);
    } catch (error) {
      this.#releaseSource();
      throw error;
    }
    this.#ready.push(chunk);
    this.#offer();
  }

  #offer(): void {
    if (!this.#reader || this.#ready.size === 0 || this.#isDelivering) return;
    this.#isDelivering = true;
    this.#run.deliver(this, () => {
      this.#isDelivering = false;
      const reader = this.#takeReader();
      const result = reader && this.#ready.shift();
      if (result) reader(this.#unlessAborted(result));
      return result !== undefined;
    });
  }

  /** An abort discards what a response has taken in ahead of its reader, as the platform's does. */
  #unlessAborted(result: Result): Result {
    const { signal } = this.#intent;
    const given = this.#givenCount++;
    if (!signal?.aborted || given === 0 || 'error' in result || result.done) return result;
    const error: unknown = signal.reason;
    this.#transcript?.keepFirst(given - 1);
    this.#run.amend(this, 'error', this.transcribe('error', error));
    this.abandon();
    return { error };
  }

  #takeReader(): Reader | undefined {
    const reader = this.#reader;
    this.#reader = undefined;
    this.#run.waiting.delete(this);
    return reader;
  }
}
