import { withRetries } from '../clock.js';
import type { Context } from '../context.js';
import type { CheckpointKind, Fact, Outcome } from '../operation/events.js';
import type { KnownView } from '../operation/ledger.js';
import { isOpen, permits } from '../operation/state.js';

/** A lease is renewed this many times in its length, so that two renewals can fail. */
const RENEWALS_PER_LEASE = 3;

/** A worker's hold on one attempt. It makes that attempt's writes, one at a time. */
export class Lease {
  readonly attempt: number;
  readonly #context: Context;
  #view: KnownView;
  /** Never rejects. */
  #writes: Promise<unknown> = Promise.resolve();
  #cancelRenewal: (() => void) | undefined;

  constructor(context: Context, claimed: KnownView) {
    this.attempt = claimed.state.attempt;
    this.#context = context;
    this.#view = claimed;
  }

  /** The operation as of this attempt's latest write. */
  get view(): KnownView {
    return this.#view;
  }

  /** Whether someone has since declared that this attempt had no effect. */
  get isSuperseded(): boolean {
    const { state } = this.#view;
    return !isOpen(state, this.attempt) && !state.successes.includes(this.attempt);
  }

  /** Renews the lease until `end`, or until it is lost. */
  keepAlive(onSuperseded: () => void): void {
    const { clock, leaseMs } = this.#context;
    const renew = async (): Promise<void> => {
      // If the journal stays away the lease lapses, and that already means "unknown".
      await this.renew().catch(() => undefined);
      if (!this.#cancelRenewal) return;
      if (this.isSuperseded) onSuperseded();
      else if (isOpen(this.#view.state, this.attempt)) this.keepAlive(onSuperseded);
    };
    this.#cancelRenewal = clock.schedule(leaseMs / RENEWALS_PER_LEASE, () => void renew(), true);
  }

  renew(): Promise<void> {
    return this.#write(({ state }) => (isOpen(state, this.attempt) ? [] : undefined));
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
      this.#cancelRenewal = undefined;
    }
  }

  #write(decide: (view: KnownView) => Fact[] | undefined, kind?: CheckpointKind): Promise<void> {
    const written = this.#writes.then(async () => {
      this.#view = await this.#context.ledger.update(this.#view, decide, kind);
    });
    this.#writes = written.catch(() => undefined);
    return written;
  }
}
