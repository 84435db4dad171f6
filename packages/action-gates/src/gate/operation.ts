import type { Codec } from '@counterfoil/canonical-json';
import type { Risk } from '../operation/events.js';
import { statusOf, type Standing } from '../operation/rules.js';
import type { Approval, OperationStatus } from '../operation/state.js';
import { decodeLeniently } from '../operation/values.js';

/** An operation as it stands. A class whose codec this gate lacks is shown as its data. */
export interface Operation {
  readonly operationId: string;
  readonly operationType: string;
  /** The workflow and the run of the latest call that changed it. */
  readonly workflow: string;
  readonly runId: string | undefined;
  readonly risk: Risk;
  /** `UNKNOWN` also for an attempt whose lease has lapsed. */
  readonly status: OperationStatus;
  readonly input: unknown;
  readonly inputCommitment: string;
  /** The number of the latest attempt, which `resolve` takes; 0 before the first. */
  readonly attempt: number;
  readonly approval: Approval | undefined;
  readonly transactionHash: string | undefined;
  /** These three are set once it is confirmed. */
  readonly result: unknown;
  readonly resultCommitment: string | undefined;
  readonly eventHash: string | undefined;
  /** Whether some part of the result could not be kept exactly. */
  readonly isResultLossy: boolean;
  /** The validator that blocked it, until a call gets past the validators. */
  readonly check: string | undefined;
  /** Why it was blocked or rejected, failed, or is unknown. */
  readonly reason: string | undefined;
  /** An attempt succeeded after another had started, so the effect may have happened twice. */
  readonly needsReview: boolean;
  /** False while it awaits approval, is running, is unknown, or is held up by a halt. */
  readonly waitIsOver: boolean;
  readonly createdAtMs: number;
  readonly updatedAtMs: number;
}

const WAITING: readonly OperationStatus[] = ['AWAITING_APPROVAL', 'STARTED', 'UNKNOWN'];

export function describeOperation(
  standing: Standing,
  isHalted: boolean,
  codecs: readonly Codec[],
): Operation {
  const { state } = standing;
  const { confirmation } = state;
  const status = statusOf(standing);
  return {
    operationId: state.operationId,
    operationType: state.operationType,
    workflow: state.workflow,
    runId: state.runId,
    risk: state.risk,
    status,
    input: decodeLeniently(state.input, codecs),
    inputCommitment: state.inputCommitment,
    attempt: state.attempt,
    approval: state.approval,
    transactionHash: state.transactionHash,
    result: confirmation && decodeLeniently(confirmation.result, codecs),
    resultCommitment: confirmation?.resultCommitment,
    eventHash: confirmation?.eventHash,
    isResultLossy: confirmation?.isLossy === true,
    check: state.check,
    reason: status === state.status ? state.reason : 'its worker stopped renewing the lease',
    needsReview: state.needsReview === true,
    waitIsOver: status === 'CONFIRMED' || !(isHalted || WAITING.includes(status)),
    createdAtMs: state.createdAtMs,
    updatedAtMs: state.updatedAtMs,
  };
}
