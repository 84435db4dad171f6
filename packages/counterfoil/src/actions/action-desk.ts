import { ActionError, type Action, type ActionResult } from '@counterfoil/action-gates';
import { JsonError } from '@counterfoil/canonical-json';
import { RunError, type RunHost } from '@counterfoil/receipts';
import { ACTION_CAPABILITY } from './action-crossings.js';

/** Answers an action on a run's behalf, or suspends the run. */
export type Submit = <Input, Result>(
  action: Action<Input, Result>,
) => Promise<ActionResult<Result>>;

/** Makes a run's actions into crossings, and keeps the run from ending while one is under way. */
export class ActionDesk {
  readonly #host: RunHost;
  readonly #submit: Submit;
  readonly #open = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(host: RunHost, submit: Submit) {
    this.#host = host;
    this.#submit = submit;
  }

  async take<Input, Result>(action: Action<Input, Result>): Promise<ActionResult<Result>> {
    if (this.#isClosed) {
      throw new RunError('run-finished', 'The program has ended, so it can start no more actions.');
    }
    const answer = this.#cross({ ...action });
    this.#open.add(answer);
    try {
      return await answer;
    } finally {
      this.#open.delete(answer);
    }
  }

  /**
   * Takes no more actions, and waits for those under way. A program can end first, as when one
   * branch of a `Promise.all` throws, and its receipt must still say what was paid.
   */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#open);
  }

  async #cross<Input, Result>(action: Action<Input, Result>): Promise<ActionResult<Result>> {
    const { operationId, operationType, input, risk = 'high' } = action;
    try {
      return await this.#host.call(
        ACTION_CAPABILITY,
        operationType,
        { operationId, input, risk },
        (held) => this.#submit({ ...action, input: held.input, runId: this.#host.runId }),
        // Only the gate knows whether an attempt may be made again, and it is asked each time.
        // Its lease is held until `run` settles, so `run` must never be left waiting.
        { retryable: true, unwinds: true },
      );
    } catch (cause) {
      const isMalformed =
        cause instanceof JsonError ||
        (cause instanceof RunError && cause.code === 'invalid-option');
      if (!isMalformed) throw cause;
      const { message, path } = cause;
      throw new ActionError('INVALID_ACTION', message, { operationId, path, cause });
    }
  }
}
