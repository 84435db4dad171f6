import { withRetries } from '../clock.js';
import type { Context } from '../context.js';
import type { CheckpointKind, Fact, Outcome } from '../operation/events.js';
import type { KnownView } from '../operation/ledger.js';
import { isOpen, permits } from '../operation/state.js';

/** A lease is renewed this many times in its length, so that two renewals can fail. */
const RENEWALS_PER_LEASE = 3;
const MAX_RENEWALS_TO_SECURE = 4;

/** A worker's hold on one attempt. It makes that attempt's writes, one at a time. */
export class Lease {
  readonly attempt: number;
  readonly #context: Context;
  #view: KnownView;
  /** When the latest write that landed was sent. The journal counts the lease from no earlier. */
  #sentAtMs: number;
  /** Never rejects. */
  #writes: Promise<unknown> = Promise.resolve();
  #cancelRenewal: (() => void) | undefined;

  constructor(context: Context, claimed: KnownView, sentAtMs: number) {
    this.attempt = claimed.state.attempt;
    this.#context = context;
    this.#view = claimed;
    this.#sentAtMs = sentAtMs;
  }

  /** The operation as of this attempt's latest write. */
  get view(): KnownView {
    return this.#view;
  }

  /** Whether the attempt had no outcome, from this worker or anyone else, when it last looked. */
  get isOpen(): boolean {
    const { state } = this.#view;
    return isOpen(state, this.attempt) && state.lease !== undefined;
  }

  /** Whether the lease is certain to hold right now, so that nobody can declare "no effect". */
  get isHeld(): boolean {
    return this.isOpen && this.#restMs() > 0;
  }

  /**
   * Renews a lease that is half spent, as after a slow reply or a freeze. Then it calls `proceed`,
   * which must check `isHeld`, before anything else can run.
   */
  async secure<Value>(proceed: () => Value): Promise<Awaited<Value>> {
    const { ledger, leaseMs } = this.#context;
    for (let renewals = 0; renewals < MAX_RENEWALS_TO_SECURE; renewals++) {
      if (!this.isOpen || this.#restMs() > leaseMs / 2) break;
      // So much time has passed that a halt may have landed too.
      await this.#inTurn(async () => {
        this.#view = await ledger.reload(this.#view);
      }).catch(() => undefined);
      await this.#renew();
    }
    return await proceed();
  }

  /** Renews the lease until `end`. Calls `onLost` whenever it finds that it may not hold. */
  keepAlive(onLost: () => void): void {
    const { clock, leaseMs } = this.#context;
    let renewing: Promise<void> | undefined;
    const tick = (): void => {
      if (!this.isHeld) onLost();
      if (!this.isOpen) return;
      renewing ??= this.#renew().then(() => (renewing = undefined));
      scheduleTick();
    };
    // It does not wait for a renewal's reply, which may never come.
    const scheduleTick = (): void => {
      const untilLapseMs = this.isHeld ? this.#restMs() : Infinity;
      const delayMs = Math.min(leaseMs / RENEWALS_PER_LEASE, untilLapseMs);
      this.#cancelRenewal = clock.schedule(delayMs, tick, true);
    };
    scheduleTick();
  }

  /** Journals a fact about this attempt, unless it has become void. */
  record(fact: Fact, kind?: CheckpointKind): Promise<void> {
    return this.#write(({ state }) => (permits(state, fact) ? [fact] : undefined), kind);
  }

  /** Journals the outcome, with retries, and lets the lease go. */
  async end(outcome: Outcome): Promise<void> {
    try {
      await withRetries(this.#context.clock, () => this.record(outcome, 'POST_ACTION'));
    } finally {
      this.#cancelRenewal?.();
    }
  }

  #restMs(): number {
    const { clock, leaseMs } = this.#context;
    return this.#sentAtMs + leaseMs - clock.elapsedMs();
  }

  /** If the journal stays away the lease lapses, and that already means "unknown". */
  #renew(): Promise<void> {
    const renewal = ({ state }: KnownView) => (isOpen(state, this.attempt) ? [] : undefined);
    return this.#write(renewal).catch(() => undefined);
  }

  #write(decide: (view: KnownView) => Fact[] | undefined, kind?: CheckpointKind): Promise<void> {
    const { clock, ledger } = this.#context;
    return this.#inTurn(async () => {
      const sentAtMs = clock.elapsedMs();
      this.#view = await ledger.update(this.#view, decide, kind);
      // `decide` declines only once the attempt is closed, and then no lease is left to count.
      this.#sentAtMs = sentAtMs;
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#writes.then(work);
    this.#writes = done.catch(() => undefined);
    return done;
  }
}
