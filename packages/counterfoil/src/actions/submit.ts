import {
  ActionError,
  DefinitiveFailure,
  type ActionErrorCode,
  type Gate,
  type Run,
  type Session,
} from '@counterfoil/action-gates';
import { Suspension, type RunHost } from '@counterfoil/receipts';
import { messageOf } from '../errors.js';
import type { Submit } from './action-desk.js';
import type { ActionWait } from './waits.js';

/** Refusals that are about the request alone, and leave nothing in the journal. */
const UNJOURNALED: readonly ActionErrorCode[] = ['INVALID_ACTION', 'OPERATION_CONFLICT'];
/** Refusals that settle, on the journal's record, that the action had no effect. */
const JOURNALED: readonly ActionErrorCode[] = [
  'ACTION_BLOCKED',
  'APPROVAL_DENIED',
  'ACTION_FAILED',
];

/** Where a runner's actions go. */
export interface Gateway {
  readonly session: Session;
  readonly gate: Gate;
}

/**
 * Submits actions to the gate. The program hears only of a result or a definite refusal. All else
 * suspends the run, so that a model never sees "unknown" and pays again under a new id.
 */
export function submitTo({ session, gate }: Gateway, host: RunHost): Submit {
  return async (action) => {
    const { operationId, operationType, run } = action;
    const suspension = (error: unknown): Suspension => {
      const code = error instanceof ActionError ? error.code : 'JOURNAL_UNAVAILABLE';
      const wait = {
        operationId,
        operationType,
        code,
        message: messageOf(error),
      } satisfies ActionWait;
      return new Suspension(wait);
    };
    try {
      return await session.action({ ...action, run: withMaskedFailures(run, host) });
    } catch (error) {
      if (!(error instanceof ActionError)) throw suspension(error);
      if (UNJOURNALED.includes(error.code)) throw error;
      if (!JOURNALED.includes(error.code)) throw suspension(error);
      const events = await gate.history(operationId).catch((failure: unknown) => {
        throw suspension(failure);
      });
      // As a result does, a refusal names its event, so that the receipt commits to the evidence.
      throw Object.assign(error, { eventHash: events.at(-1)?.hash });
    }
  };
}

/** The journal keeps what a failed attempt said, and a provider's message may quote the key. */
function withMaskedFailures<Input, Result>(
  run: Run<Input, Result>,
  host: RunHost,
): Run<Input, Result> {
  // Left as it is, for the gate to refuse.
  if (typeof run !== 'function') return run;
  return async (input, attempt) => {
    try {
      return await run(input, attempt);
    } catch (cause) {
      const message = messageOf(cause).toWellFormed();
      const masked = host.mask(message);
      if (masked === message || typeof masked !== 'string') throw cause;
      throw new (cause instanceof DefinitiveFailure ? DefinitiveFailure : Error)(masked, { cause });
    }
  };
}
