import { ActionError, named, reasonOf, type ActionErrorDetails } from '../errors.js';
import type { Halt } from '../halt/halts.js';
import type { Terms } from '../operation/events.js';
import type { OperationState } from '../operation/state.js';
import type { Objection } from './validators.js';

const because = (reason: string | undefined): string => (reason ? ` (${reason})` : '');

export function conflict(state: OperationState, terms: Terms): ActionError {
  const { operationId } = state;
  const problem =
    state.inputCommitment === terms.inputCommitment
      ? 'is high-risk, and cannot be lowered. Repeat it as it was.'
      : `is bound to another ${state.operationType === terms.operationType ? 'input' : 'type'}. ` +
        'Repeat it as it was, or give a different action an id of its own.';
  return new ActionError('OPERATION_CONFLICT', `${named(operationId)} ${problem}`, { operationId });
}

export function inProgress({ operationId, attempt }: OperationState): ActionError {
  return new ActionError(
    'ACTION_IN_PROGRESS',
    `${named(operationId)} is being run by a live worker. Try again when attempt ${attempt} is over.`,
    { operationId, attempt },
  );
}

export function statusUnknown(
  { operationId, attempt, transactionHash }: OperationState,
  reason: string,
  details: ActionErrorDetails = {},
): ActionError {
  return new ActionError(
    'EXTERNAL_ACTION_STATUS_UNKNOWN',
    `${named(operationId)} may have taken effect${because(reason)}. Do not repeat it under ` +
      'another id: let its reconciler answer, or check the receiver and resolve it.',
    { operationId, attempt, transactionHash, ...details },
  );
}

export function failed(
  { operationId, attempt, reason }: Pick<OperationState, 'operationId' | 'attempt' | 'reason'>,
  cause?: unknown,
): ActionError {
  return new ActionError(
    'ACTION_FAILED',
    `${named(operationId)} failed and had no effect${because(reason)}. It may be tried again.`,
    { operationId, attempt, cause },
  );
}

export function halted(operationId: string, { reason }: Halt): ActionError {
  return new ActionError(
    'GATE_HALTED',
    `${named(operationId)} was not run: the gate is halted${because(reason)}. ` +
      'It stays so until resumeAfterReview() is called.',
    { operationId },
  );
}

export function blocked(operationId: string, { check, reason, cause }: Objection): ActionError {
  return new ActionError(
    'ACTION_BLOCKED',
    `${named(operationId)} was blocked by the check ${JSON.stringify(check)}${because(reason)}. ` +
      'Change the action so that it passes.',
    { operationId, check, cause },
  );
}

export function denied({ operationId, approval }: OperationState): ActionError {
  const { by, reason } = approval?.status === 'rejected' ? approval : {};
  return new ActionError(
    'APPROVAL_DENIED',
    `${named(operationId)} was rejected${by ? ` by ${by}` : ''}${because(reason)}. ` +
      'Only gate.approve() can overturn that.',
    { operationId },
  );
}

export function approvalRequired(
  { operationId, inputCommitment }: OperationState,
  cause?: unknown,
): ActionError {
  const trouble = cause === undefined ? undefined : `the approver failed: ${reasonOf(cause)}`;
  return new ActionError(
    'APPROVAL_REQUIRED',
    `${named(operationId)} awaits approval${because(trouble)}. ` +
      'Answer with gate.approve() or gate.reject(), then repeat the same call.',
    { operationId, inputCommitment, cause },
  );
}
