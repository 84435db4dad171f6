import { digest, type CounterfoilError, type Json } from '@counterfoil/canonical-json';
import { RunError, RunSuspended } from '../errors.js';
import { runFinished, type EngineContext } from '../host/engine.js';
import type { Conclusion, LiveOptions } from '../host/options.js';
import { realTimer } from '../host/platform.js';
import { NOT_ENDED } from '../trace/trace-builder.js';
import type { FinishedRun, Outcome } from '../trace/trace.js';
import type { ValueCodec } from '../values/value-codec.js';
import type { Journal } from './journal.js';
import { runStopped, type CrossingOwner, type LiveCrossing } from './live-crossing.js';
import { Parentage } from './parentage.js';
import type { RunLog } from './run-log.js';
import type { Transcribed } from './transcript.js';

const DEFAULT_DRAIN_MS = 600_000;

interface Parts extends EngineContext {
  readonly options: LiveOptions;
  readonly values: ValueCodec;
  readonly journal: Journal;
  readonly log: RunLog | undefined;
}

/**
 * `draining`: the run is stopping short of its end, and running calls are finishing into the
 * journal. `stopped`: they have. `ended`: the program finished or failed.
 */
type Phase = 'running' | 'draining' | 'stopped' | 'ended';

/** The life of a run that executes calls: what is in flight, and each way that the run stops. */
export class LiveRun implements CrossingOwner {
  readonly values: ValueCodec;
  readonly parentage = new Parentage<LiveCrossing>();
  readonly running = new Set<LiveCrossing>();
  readonly waiting = new Set<LiveCrossing>();
  /** Whether this process has delivered a result that no earlier one had. */
  hasDelivered = false;

  readonly #parts: Parts;
  readonly #reasons: Json[] = [];
  #phase: Phase = 'running';
  #onDrained: (() => void) | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.values = parts.values;
    parts.halt.listen((error) => this.#windDown(error));
  }

  /** Whether a new crossing may start. Throws, unless the answer to give is silence. */
  admits(parent: LiveCrossing | undefined): boolean {
    if (this.#phase === 'running') return true;
    // A running executor needs its children in order to finish.
    if (this.#phase === 'draining' && parent && !parent.isSuspended) return true;
    if (this.#reasons.length > 0) {
      if (parent?.unwinds) throw runStopped();
      return false;
    }
    throw this.#parts.halt.error ?? runFinished();
  }

  isDraining(): boolean {
    return this.#phase === 'draining';
  }

  /** Throws the error that a program which asks for more must get. */
  assertReadable(crossing: LiveCrossing): void {
    const isServed =
      this.#reasons.length > 0 || (this.isDraining() && crossing.parent !== undefined);
    if (!isServed) this.#parts.halt.assertRunning();
  }

  flush(): Promise<void> | undefined {
    return this.#parts.log?.flush();
  }

  settle(crossing: LiveCrossing, outcome: Outcome, transcribed?: Transcribed): void {
    if (!this.running.delete(crossing)) return;
    this.#parts.journal.settle(crossing.issued, outcome, transcribed);
    if (this.running.size === 0) this.#onDrained?.();
  }

  amend(crossing: LiveCrossing, outcome: Outcome, transcribed?: Transcribed): void {
    if (this.#phase !== 'ended') this.running.add(crossing);
    this.settle(crossing, outcome, transcribed);
  }

  deliver(crossing: LiveCrossing, give: () => boolean): void {
    if (!crossing.parent) this.deliverInTurn(crossing.issued.seq, give);
    else if (!crossing.parent.isSuspended || crossing.parent.unwinds) give();
  }

  /** Queues a result for the program. After the run's end it still arrives, unrecorded. */
  deliverInTurn(seq: number, give: () => boolean): void {
    this.#parts.turns.push(() => {
      if (this.#phase === 'ended') return give();
      if (this.#phase !== 'running' || !give()) return false;
      this.#parts.journal.add({ deliver: seq });
      return (this.hasDelivered = true);
    });
  }

  suspend(crossing: LiveCrossing, reason: Json): void {
    if (!this.running.has(crossing)) {
      crossing.abandon();
      return;
    }
    const isFirst = this.#phase === 'running';
    if (isFirst || this.#reasons.length > 0) this.#reasons.push(this.values.response(reason).json);
    this.#leaveOpen(crossing, () => 'suspended');
    // The drain may be long, and a crash during it must not make this call look in flight.
    this.flush()?.catch(() => undefined);
    if (isFirst) void this.#completeSuspension();
  }

  /**
   * Stops the executors that the running code descends from, as they were before they started. A
   * refusal that they passed on would otherwise be journaled as their result, and served for ever.
   */
  withdrawCallers(): void {
    this.#leaveOpen(this.parentage.current, (link) =>
      link.wasSuspended ? 'suspended' : 'pending',
    );
  }

  async end(status: 'completed' | 'failed', value: unknown): Promise<FinishedRun> {
    const { halt, journal, log, turns } = this.#parts;
    if (halt.error || this.#reasons.length > 0) throw await halt.done;
    if (this.#phase === 'ended') throw runFinished();
    const output = this.values.output(value);
    this.#phase = 'ended';
    for (const crossing of this.running) {
      if (crossing.issued.kind === 'sleep') crossing.abandon();
      this.settle(crossing, 'pending', crossing.transcribe('pending'));
    }
    const ending = {
      status,
      output,
      outputDigest: digest(output),
      ms: journal.elapsedMs(),
      ...(turns.inTurn && { endsInTurn: true as const }),
    };
    journal.builder.apply({ end: ending });
    const trace = journal.builder.build();
    const { fingerprint, seal } = trace;
    const { receipt, summary } = await this.#conclude({ trace, fingerprint });
    await log?.close({ status, receipt, summary }, { end: { ...ending, fingerprint, seal } });
    return { trace, fingerprint };
  }

  #leaveOpen(from: LiveCrossing | undefined, outcomeOf: (link: LiveCrossing) => Outcome): void {
    for (let link = from; link; link = link.parent) {
      const outcome = outcomeOf(link);
      link.isSuspended = true;
      link.abandon();
      this.settle(link, outcome, link.transcribe(outcome));
    }
  }

  async #conclude(finished: FinishedRun): Promise<Conclusion> {
    try {
      return (await this.#parts.options.conclude?.(finished)) ?? {};
    } catch (error) {
      await this.#parts.log?.close({ status: 'running' }).catch(() => undefined);
      throw error;
    }
  }

  async #completeSuspension(): Promise<void> {
    const { halt, journal, log } = this.#parts;
    await this.#drain();
    const last = { end: { ...NOT_ENDED, status: 'suspended' } } as const;
    journal.builder.apply(last);
    // If this fails, the log has halted the run with the cause, which then comes first.
    await log
      ?.close({ status: 'suspended', waitingOn: this.#reasons }, last)
      .catch(() => undefined);
    const trace = journal.builder.build();
    halt.raise(new RunSuspended(this.#reasons, log ? { ...trace, revision: log.revision } : trace));
  }

  async #windDown(error: CounterfoilError): Promise<void> {
    if (this.#reasons.length > 0) {
      this.#onDrained?.();
      return;
    }
    const { log } = this.#parts;
    // A refusal can leave a working store, which must still learn what the running calls did.
    const drains =
      this.#phase === 'running' &&
      !(error instanceof RunError) &&
      log?.abandonIfUnwritten() === false;
    for (const crossing of this.waiting) {
      const { parent } = crossing;
      if (!parent || !(drains || parent.unwinds)) crossing.reject(error);
    }
    if (!drains) {
      this.#stop();
      return;
    }
    await this.#drain();
    await log.close({ status: 'running' });
  }

  async #drain(): Promise<void> {
    this.#phase = 'draining';
    for (const crossing of this.running) {
      if (crossing.issued.kind === 'sleep' && (crossing.parent?.isSuspended ?? true)) {
        crossing.abandon();
        this.running.delete(crossing);
      }
      crossing.wake();
    }
    if (this.running.size > 0) {
      await new Promise<void>((resolve) => {
        const stopTimer = realTimer(this.#parts.options.drainMs ?? DEFAULT_DRAIN_MS, resolve);
        this.#onDrained = () => {
          stopTimer();
          resolve();
        };
      });
    }
    this.#stop();
  }

  #stop(): void {
    this.#phase = 'stopped';
    // An executor that unwinds must not let go while its child may still take an effect.
    for (const crossing of this.running) if (!crossing.parent?.unwinds) crossing.abandon();
    this.running.clear();
  }
}
