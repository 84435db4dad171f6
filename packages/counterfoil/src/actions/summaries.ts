import type { OperationStatus } from '@counterfoil/action-gates';
import type { Trace } from '@counterfoil/receipts';
import { answeredActions } from './action-crossings.js';
import type { ActionWait } from './waits.js';

/** Where one of a run's actions stood when the run last heard of it. */
export interface ActionSummary {
  readonly operationId: string;
  readonly operationType: string;
  /** `NOT_EXECUTED` also for one that was invalid, conflicting, halted or not checkpointed. */
  readonly status: OperationStatus;
  /** The code of the gate's refusal, unless it is `CONFIRMED`. */
  readonly code?: string;
}

const STATUS_BY_CODE = new Map<string, OperationStatus>([
  ['ACTION_BLOCKED', 'BLOCKED'],
  ['APPROVAL_REQUIRED', 'AWAITING_APPROVAL'],
  ['APPROVAL_DENIED', 'REJECTED'],
  ['ACTION_IN_PROGRESS', 'STARTED'],
  ['ACTION_FAILED', 'FAILED'],
  ['EXTERNAL_ACTION_STATUS_UNKNOWN', 'UNKNOWN'],
  // With the journal down, nothing is known of earlier attempts.
  ['JOURNAL_UNAVAILABLE', 'UNKNOWN'],
]);

/** The actions that the gate answered, in order of issue, then those that the run waits on. */
export function summarizeActions(trace: Trace, waits: readonly ActionWait[]): ActionSummary[] {
  const answered = answeredActions(trace).map(({ crossing, operationId, code }) => ({
    operationId,
    operationType: crossing.name,
    code,
  }));
  return [...answered, ...waits].map(({ operationId, operationType, code }) =>
    code === undefined
      ? { operationId, operationType, status: 'CONFIRMED' }
      : { operationId, operationType, status: STATUS_BY_CODE.get(code) ?? 'NOT_EXECUTED', code },
  );
}
