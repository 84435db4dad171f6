import { fieldsOf, invalid, textOf } from '../arguments.js';
import { within } from '../clock.js';
import type { Context } from '../context.js';
import { ActionError, DefinitiveFailure, named, reasonOf } from '../errors.js';
import type { Outcome } from '../operation/events.js';
import { idempotencyKeyOf } from '../operation/rules.js';
import type { Confirmation } from '../operation/state.js';
import { encodeSuccess } from '../operation/values.js';
import type { AttemptContext, Intent } from './action.js';
import type { Lease } from './lease.js';
import { failed, statusUnknown } from './refusals.js';

/** A confirmed operation. */
export interface Completion {
  readonly confirmation: Confirmation;
  /** What this call's own `run` returned, if it is the confirmed attempt. */
  readonly own?: { readonly result: unknown } | undefined;
}

/** How `run` settled. */
interface Ending {
  readonly outcome: Outcome;
  readonly result?: unknown;
  readonly cause?: unknown;
}

/** One call of `run`, under a lease that has been claimed. */
export class Attempt {
  readonly #context: Context;
  readonly #intent: Intent;
  readonly #lease: Lease;
  readonly #abort = new AbortController();
  #noted: string | undefined;

  constructor(context: Context, intent: Intent, lease: Lease) {
    this.#context = context;
    this.#intent = intent;
    this.#lease = lease;
  }

  /** Calls `run` before it yields, so nothing can come between the caller's last check and that. */
  async make(input: unknown): Promise<Completion> {
    this.#lease.keepAlive(() => this.#abort.abort(this.#lost()));
    const running = this.#run(input);
    const ending = await within(this.#context.clock, this.#intent.timeoutMs, running);
    return ending ? this.#finish(ending) : this.#timeOut(running);
  }

  async #run(input: unknown): Promise<Ending> {
    const origin = { attempt: this.#lease.attempt, source: 'run' } as const;
    let output: unknown;
    try {
      output = await this.#intent.run(input, this.#attemptContext());
    } catch (cause) {
      const type = cause instanceof DefinitiveFailure ? 'FAILED' : 'UNKNOWN';
      const transactionHash = this.#noted;
      return { outcome: { type, ...origin, reason: reasonOf(cause), transactionHash }, cause };
    }
    const { result, transactionHash } = readOutput(output);
    const success = encodeSuccess(result, transactionHash ?? this.#noted, this.#context.codecs);
    return { outcome: { type: 'CONFIRMED', ...origin, ...success }, result };
  }

  #attemptContext(): AttemptContext {
    const { state } = this.#lease.view;
    const abort = this.#abort;
    return {
      idempotencyKey: idempotencyKeyOf(state),
      attempt: state.attempt,
      deadline: state.deadline ?? Infinity,
      // Node builds a signal on first use, and that costs more than the rest of an attempt.
      get signal() {
        return abort.signal;
      },
      note: (reference) => {
        const noted = this.#note(reference);
        // A note that nobody awaits must not bring the process down in mid-attempt.
        noted.catch(() => undefined);
        return noted;
      },
    };
  }

  async #note(reference: unknown): Promise<void> {
    const transactionHash = textOf(fieldsOf(reference).transactionHash);
    if (transactionHash === undefined) throw invalid('transactionHash', 'text');
    this.#noted = transactionHash;
    const lease = this.#lease;
    await lease.record({ type: 'NOTED', attempt: lease.attempt, transactionHash });
    await lease.secure(() => {
      if (!lease.isHeld) throw this.#lost();
    });
  }

  async #finish({ outcome, result, cause }: Ending): Promise<Completion> {
    const { attempt, transactionHash } = outcome;
    try {
      await this.#lease.end(outcome);
    } catch (error) {
      const { state } = this.#lease.view;
      const what = outcome.type === 'CONFIRMED' ? 'it succeeded' : outcome.reason;
      const details = { attempt, result, transactionHash, cause: cause ?? error };
      throw statusUnknown(state, `${what}, but the journal could not record that`, details);
    }

    const { state } = this.#lease.view;
    const { confirmation } = state;
    if (confirmation) {
      const isOwn = outcome.type === 'CONFIRMED' && confirmation.attempt === attempt;
      return { confirmation, own: isOwn ? { result } : undefined };
    }
    // "Failed" invites a retry, so it is said only while no later attempt could be in flight.
    const hasFailed = outcome.type === 'FAILED' && state.attempt === attempt;
    if (hasFailed) throw failed({ ...state, reason: outcome.reason }, cause);
    throw statusUnknown(state, reasonOf(cause), { cause });
  }

  async #timeOut(running: Promise<Ending>): Promise<Completion> {
    const reason = `it timed out after ${this.#intent.timeoutMs} ms`;
    const lease = this.#lease;
    const cause = new DOMException(reason, 'TimeoutError');
    const recorded = lease.record({ type: 'TIMED_OUT', attempt: lease.attempt });
    // Nobody waits for the outcome now. If it cannot be written, the lease lapses to "unknown".
    let ended: Promise<void> | undefined;
    void running.then(({ outcome }) => {
      ended = lease.end(outcome).catch(() => undefined);
    });
    this.#abort.abort(cause);
    await recorded.catch(() => undefined);
    // A `run` that obeyed its signal is over by now, and an immediate retry should find it so.
    await ended;
    throw statusUnknown(lease.view.state, reason, { cause, attempt: lease.attempt });
  }

  #lost(): ActionError {
    const { operationId } = this.#intent;
    const { attempt } = this.#lease;
    return new ActionError(
      'OPERATION_CONFLICT',
      `${named(operationId)} may have moved on: attempt ${attempt} has lost its lease. Send nothing more.`,
      { operationId, attempt },
    );
  }
}

/** A `run` that returns its result bare, or in any odd shape, has still succeeded. */
function readOutput(output: unknown): { result?: unknown; transactionHash?: unknown } {
  try {
    const fields = fieldsOf(output);
    const isWrapped = 'result' in fields;
    return { result: isWrapped ? fields.result : output, transactionHash: fields.transactionHash };
  } catch {
    return { result: output };
  }
}
