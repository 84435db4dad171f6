import {
  ActionError,
  DefinitiveFailure,
  type Action,
  type ActionErrorCode,
  type ActionResult,
  type Gate,
  type OperationEvent,
  type Run,
  type Session,
} from '@counterfoil/action-gates';
import { decode, encode, type Codec } from '@counterfoil/canonical-json';
import { holdsSecret, Suspension, type RunHost } from '@counterfoil/receipts';
import { messageOf } from '../errors.js';
import type { Submit } from './action-desk.js';
import type { ActionWait } from './waits.js';

/** Refusals that are about the request alone, and leave nothing in the journal. */
const UNJOURNALED: readonly ActionErrorCode[] = ['INVALID_ACTION', 'OPERATION_CONFLICT'];
/** Refusals that settle that the action had no effect, and the events that put them on record. */
const JOURNALED = new Map<ActionErrorCode, OperationEvent['type']>([
  ['ACTION_BLOCKED', 'BLOCKED'],
  ['APPROVAL_DENIED', 'REJECTED'],
  ['ACTION_FAILED', 'FAILED'],
]);

/** Where a runner's actions go. */
export interface Gateway {
  readonly session: Session;
  readonly gate: Gate;
  readonly codecs: readonly Codec[];
  /** Aborts when the database begins to close. */
  readonly closing: AbortSignal;
}

/**
 * Submits actions to the gate. The program hears only of a result or a definite refusal. All else
 * suspends the run, so that a model never sees "unknown" and pays again under a new id.
 */
export function submitTo(gateway: Gateway, host: RunHost): Submit {
  return async (action) => {
    const { operationId, operationType } = action;
    const answer = await answerTo(action, gateway, host).catch((error: unknown) => {
      const code = error instanceof ActionError ? error.code : 'JOURNAL_UNAVAILABLE';
      const message = messageOf(error);
      throw new Suspension({ operationId, operationType, code, message } satisfies ActionWait);
    });
    if (answer instanceof ActionError) throw answer;
    return answer;
  };
}

/** Resolves to what the program may hear, and rejects with what it may not. */
async function answerTo<Input, Result>(
  action: Action<Input, Result>,
  { session, gate, codecs, closing }: Gateway,
  host: RunHost,
): Promise<ActionResult<Result> | ActionError> {
  closing.throwIfAborted();
  const run = isCallable(action.run) ? withMaskedFailures(action.run, host) : action.run;
  const answer = await session.action({ ...action, run }).catch((error: unknown) => {
    if (!isDefinite(error)) throw error;
    return asReplayed(error, codecs);
  });
  if (answer instanceof ActionError && UNJOURNALED.includes(answer.code)) return answer;

  const events = await gate.history(action.operationId);
  if (answer instanceof ActionError) {
    // As a result does, a refusal names its event, so that the receipt commits to the evidence.
    const event = events.findLast(({ type }) => type === JOURNALED.get(answer.code));
    Object.assign(answer, { eventHash: event?.hash });
  }
  // Other runs, reconcilers and operators write events too, and only a live run knows its secrets.
  const isSecret = holdsSecret({ response: host.mask(events) });
  return isSecret ? Object.assign(answer, { hasSecretEvidence: true }) : answer;
}

/** Anything else is left as it is, for the gate to refuse. */
function isCallable(run: unknown): boolean {
  return typeof run === 'function';
}

function isDefinite(error: unknown): error is ActionError {
  if (!(error instanceof ActionError)) return false;
  return JOURNALED.has(error.code) || UNJOURNALED.includes(error.code);
}

/**
 * A refusal's cause is often an SDK's own error, which a trace cannot keep exactly, and a run with
 * such a crossing cannot be resumed. So the program gets what a replay would give it.
 */
function asReplayed(error: ActionError, codecs: readonly Codec[]): ActionError {
  const options = { codecs, onLoss: () => undefined };
  return decode(encode(error, options), options) as ActionError;
}

/** The journal keeps what a failed attempt said, and a provider's message may quote the key. */
function withMaskedFailures<Input, Result>(
  run: Run<Input, Result>,
  host: RunHost,
): Run<Input, Result> {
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
