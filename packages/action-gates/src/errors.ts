import {
  brandError,
  classCodec,
  CounterfoilError,
  type Codec,
  type ErrorDetails,
} from '@counterfoil/canonical-json';

/** Why the gate refused an action or an operator's request. */
export type ActionErrorCode =
  | 'INVALID_OPTIONS'
  | 'INVALID_ACTION'
  | 'OPERATION_CONFLICT'
  | 'OPERATION_NOT_FOUND'
  | 'ACTION_IN_PROGRESS'
  | 'EXTERNAL_ACTION_STATUS_UNKNOWN'
  | 'GATE_HALTED'
  | 'ACTION_BLOCKED'
  | 'APPROVAL_DENIED'
  | 'APPROVAL_REQUIRED'
  | 'CHECKPOINT_FAILED'
  | 'JOURNAL_UNAVAILABLE'
  | 'ACTION_FAILED';

/** What an `ActionError` may carry besides its code. */
export type ActionErrorDetails = ErrorDetails & {
  readonly [
    Field in 'operationId' | 'attempt' | 'check' | 'inputCommitment' | 'result' | 'transactionHash'
  ]?: ActionError[Field] | undefined;
};

/** Every refusal of the gate. Only `EXTERNAL_ACTION_STATUS_UNKNOWN` leaves this call's effect in doubt. */
export class ActionError extends CounterfoilError<ActionErrorCode> {
  static {
    brandError(this, 'ActionError');
  }

  declare readonly operationId?: string;
  /** The attempt that failed, is running or is in doubt. `gate.resolve` takes it. */
  declare readonly attempt?: number;
  /** With `ACTION_BLOCKED`: the name of the validator. */
  declare readonly check?: string;
  /** With `APPROVAL_REQUIRED`: what `gate.approve` takes. */
  declare readonly inputCommitment?: string;
  /** What `run` returned, if it succeeded and the journal could not take the news. */
  declare readonly result?: unknown;
  declare readonly transactionHash?: string;

  constructor(code: ActionErrorCode, message: string, details: ActionErrorDetails = {}) {
    const { path, cause, ...fields } = details;
    super(code, message, { path, cause });
    for (const [name, value] of Object.entries(fields)) {
      if (value !== undefined) Object.assign(this, { [name]: value });
    }
  }
}

/** Throw this from `run` only when you know that the action had no effect. It permits a retry. */
export class DefinitiveFailure extends CounterfoilError<'DEFINITIVE_FAILURE'> {
  static {
    brandError(this, 'DefinitiveFailure');
  }

  constructor(message = 'The action had no effect.', options?: { readonly cause?: unknown }) {
    super('DEFINITIVE_FAILURE', message, options);
  }
}

/** Codecs by which `ActionError` and `DefinitiveFailure` are recorded and replayed as themselves. */
export const gateCodecs: readonly Codec[] = [
  classCodec(ActionError),
  classCodec(DefinitiveFailure),
];

const MAX_REASON_LENGTH = 1000;

/** Whatever was thrown, as short text that a journal can keep. */
export function reasonOf(thrown: unknown): string {
  try {
    const text = String(thrown instanceof Error ? thrown.message || thrown.name : thrown);
    return text.slice(0, MAX_REASON_LENGTH).toWellFormed();
  } catch {
    return 'an unprintable value was thrown';
  }
}

/** An operation's id as messages show it: quoted, with control characters escaped. */
export function named(operationId: string): string {
  return `Operation ${JSON.stringify(operationId)}`;
}

/** The refusal for a journal that threw, or that holds something unreadable. */
export function journalUnavailable(cause: unknown, operationId?: string): ActionError {
  return new ActionError(
    'JOURNAL_UNAVAILABLE',
    `The journal is unavailable (${reasonOf(cause)}). Restore it, then repeat the same call.`,
    { cause, operationId },
  );
}

/** Runs journal calls, and turns what the journal throws into `JOURNAL_UNAVAILABLE`. */
export async function usingJournal<Value>(
  use: () => Promise<Value>,
  operationId?: string,
): Promise<Value> {
  try {
    return await use();
  } catch (error) {
    throw error instanceof ActionError ? error : journalUnavailable(error, operationId);
  }
}
