import {
  FORMAT_VERSION,
  type Fact,
  type OperationEvent,
  type Outcome,
  type Success,
  type Terms,
} from './events.js';

/** The statuses in which no attempt has had, or may yet have, an effect. */
const IDLE_STATUSES = [
  'PROPOSED',
  'BLOCKED',
  'AWAITING_APPROVAL',
  'APPROVED',
  'REJECTED',
  'FAILED',
  'NOT_EXECUTED',
] as const;

export const STATUSES = [...IDLE_STATUSES, 'STARTED', 'UNKNOWN', 'CONFIRMED'] as const;

/** Where an operation stands. */
export type OperationStatus = (typeof STATUSES)[number];

/** The latest word on whether an operation may run. `by` is as its caller stated it. */
export type Approval = { readonly atMs: number } & (
  | { readonly status: 'requested'; readonly isDeferred: boolean }
  | { readonly status: 'approved'; readonly by?: string | undefined; readonly expiresAtMs: number }
  | {
      readonly status: 'rejected';
      readonly by?: string | undefined;
      readonly reason?: string | undefined;
    }
);

/** The first success of an operation, which stands for good. */
export interface Confirmation extends Success {
  readonly attempt: number;
  readonly eventHash: string;
}

/** All that an operation's events add up to. */
export interface OperationState extends Terms {
  readonly v: typeof FORMAT_VERSION;
  readonly operationId: string;
  readonly status: OperationStatus;
  /** The sequence and hash of the latest event. */
  readonly sequence: number;
  readonly hash: string;
  readonly createdAtMs: number;
  readonly updatedAtMs: number;
  /** The number of the latest attempt; 0 before the first. */
  readonly attempt: number;
  /** How many attempts ended in `FAILED`. */
  readonly failures: number;
  /** The attempts that are known to have succeeded. */
  readonly successes: readonly number[];
  readonly approval?: Approval | undefined;
  /** Held from the claim until the attempt has an outcome. */
  readonly lease?: { readonly claim: string; readonly durationMs: number } | undefined;
  readonly deadline?: number | undefined;
  /** How long the latest attempt's worker said that its request may take to land. */
  readonly settleMs?: number | undefined;
  readonly transactionHash?: string | undefined;
  readonly confirmation?: Confirmation | undefined;
  readonly needsReview?: true | undefined;
  readonly check?: string | undefined;
  readonly reason?: string | undefined;
}

/**
 * The state machine: the state after an event, or `undefined` if the event cannot happen in this
 * state. Writers and the audit both go through it.
 */
export function transition(
  state: OperationState | undefined,
  event: OperationEvent,
): OperationState | undefined {
  if (!permits(state, event)) return undefined;
  if (!state) return event.type === 'PROPOSED' ? initial(event) : undefined;
  const { sequence, hash, atMs } = event;
  // In Node 20, a second spread in one literal takes several times as long.
  return Object.assign({ ...state }, effectOf(state, event), { sequence, hash, updatedAtMs: atMs });
}

/** Whether a fact can happen in a state. */
export function permits(state: OperationState | undefined, fact: Fact): boolean {
  if (!state) return fact.type === 'PROPOSED';
  switch (fact.type) {
    case 'PROPOSED':
      return isIdle(state) && !conflictsWith(state, fact);
    case 'BLOCKED':
    case 'APPROVAL_REQUESTED':
    case 'APPROVED':
    case 'REJECTED':
      return isIdle(state);
    case 'PREPARED':
    case 'STARTED':
      return isIdle(state) && fact.attempt === state.attempt + 1;
    case 'NOTED':
    case 'TIMED_OUT':
    case 'UNKNOWN':
      return isOpen(state, fact.attempt) && state.lease !== undefined;
    case 'FAILED':
    case 'NOT_EXECUTED':
      return isOpen(state, fact.attempt);
    case 'CONFIRMED':
      // News of an effect is never stale, whichever attempt it comes from.
      return fact.attempt <= state.attempt && !state.successes.includes(fact.attempt);
    case 'REVIEWED':
      return state.needsReview === true;
  }
}

export function isIdle(state: OperationState): boolean {
  return (IDLE_STATUSES as readonly string[]).includes(state.status);
}

/** Whether `attempt` is the latest, and its effect is not yet known. This fences late workers. */
export function isOpen(state: OperationState, attempt: number): boolean {
  return attempt === state.attempt && (state.status === 'STARTED' || state.status === 'UNKNOWN');
}

/** An id is bound to its terms once approval is asked or an attempt starts. */
export function isBound(state: OperationState): boolean {
  return state.approval !== undefined || state.attempt > 0;
}

export function conflictsWith(state: OperationState, terms: Terms): boolean {
  const lowersRisk = state.risk === 'high' && terms.risk !== 'high';
  return isBound(state) && (state.inputCommitment !== terms.inputCommitment || lowersRisk);
}

export function termsOf(terms: Terms): Terms {
  const { operationType, input, inputCommitment, risk, workflow, runId } = terms;
  const { isAnchored, approvalTtlMs } = terms;
  return {
    operationType,
    input,
    inputCommitment,
    risk,
    workflow,
    runId,
    isAnchored,
    approvalTtlMs,
  };
}

/** It has every member from the start, so that all states have one shape and copy quickly. */
function initial(
  event: OperationEvent & Terms,
): OperationState & Record<keyof OperationState, unknown> {
  const { operationId, sequence, hash, atMs } = event;
  return {
    v: FORMAT_VERSION,
    operationId,
    status: 'PROPOSED',
    sequence,
    hash,
    createdAtMs: atMs,
    updatedAtMs: atMs,
    attempt: 0,
    failures: 0,
    successes: [],
    operationType: event.operationType,
    input: event.input,
    inputCommitment: event.inputCommitment,
    risk: event.risk,
    workflow: event.workflow,
    runId: event.runId,
    isAnchored: event.isAnchored,
    approvalTtlMs: event.approvalTtlMs,
    approval: undefined,
    lease: undefined,
    deadline: undefined,
    settleMs: undefined,
    transactionHash: undefined,
    confirmation: undefined,
    needsReview: undefined,
    check: undefined,
    reason: undefined,
  };
}

/** A step forward clears the last refusal. */
function cleared(effect: Partial<OperationState>): Partial<OperationState> {
  return Object.assign({ check: undefined, reason: undefined }, effect);
}

function effectOf(state: OperationState, event: OperationEvent): Partial<OperationState> {
  const { atMs } = event;
  switch (event.type) {
    case 'PROPOSED':
      return isBound(state) ? termsOf(event) : cleared({ status: 'PROPOSED', ...termsOf(event) });
    case 'BLOCKED': {
      const status = state.status === 'REJECTED' ? 'REJECTED' : 'BLOCKED';
      return { status, check: event.check, reason: event.reason };
    }
    case 'APPROVAL_REQUESTED': {
      const approval = { status: 'requested', atMs, isDeferred: event.isDeferred } as const;
      return cleared({ status: 'AWAITING_APPROVAL', approval });
    }
    case 'APPROVED': {
      const { by, expiresAtMs } = event;
      const approval = { status: 'approved', atMs, by, expiresAtMs } as const;
      // No approval or rejection lifts a validator's block, so `check` stays.
      return { status: 'APPROVED', approval, reason: undefined };
    }
    case 'REJECTED': {
      const { by, reason } = event;
      const approval = { status: 'rejected', atMs, by, reason } as const;
      return { status: 'REJECTED', approval, reason };
    }
    case 'PREPARED':
      return {};
    case 'STARTED': {
      const { attempt, deadline, settleMs } = event;
      const lease = { claim: event.claim, durationMs: event.leaseMs };
      return cleared({
        status: 'STARTED',
        attempt,
        lease,
        deadline,
        settleMs,
        transactionHash: undefined,
      });
    }
    case 'NOTED':
      return { transactionHash: event.transactionHash };
    case 'TIMED_OUT':
      return { status: 'UNKNOWN', reason: 'it timed out' };
    case 'REVIEWED':
      return { needsReview: undefined };
    default:
      return effectOfOutcome(state, event);
  }
}

function effectOfOutcome(
  state: OperationState,
  event: OperationEvent & Outcome,
): Partial<OperationState> {
  const { type: status, attempt } = event;
  const isLatest = attempt === state.attempt;
  const transactionHash = event.transactionHash ?? (isLatest ? state.transactionHash : undefined);
  if (event.type !== 'CONFIRMED') {
    const failures = state.failures + (status === 'FAILED' ? 1 : 0);
    return { status, lease: undefined, reason: event.reason, transactionHash, failures };
  }

  const successes = [...state.successes, attempt];
  if (state.confirmation) return { successes, needsReview: true };
  const { result, resultCommitment, isLossy, hash: eventHash } = event;
  return cleared({
    status,
    lease: undefined,
    successes,
    transactionHash,
    confirmation: { attempt, result, resultCommitment, isLossy, transactionHash, eventHash },
    needsReview: isLatest ? undefined : true,
  });
}
