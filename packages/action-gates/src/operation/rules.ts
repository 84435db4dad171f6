import { sha256 } from '@counterfoil/canonical-json';
import type { Fact, Terms } from './events.js';
import { conflictsWith, isIdle, type OperationState, type OperationStatus } from './state.js';

/** An operation as the journal held it at one moment. Both times are on the journal's clock. */
export interface Standing {
  readonly state: OperationState;
  readonly writtenAtMs: number;
  readonly nowMs: number;
}

/** The status that callers see: a lapsed lease means `UNKNOWN`, never "free to run". */
export function statusOf(standing: Standing): OperationStatus {
  const { status } = standing.state;
  return status === 'STARTED' && isOver(standing) ? 'UNKNOWN' : status;
}

/** When the latest attempt settled, or its lease lapses. Every write renews the lease. */
function overAtMs({ state, writtenAtMs }: Standing): number {
  return writtenAtMs + (state.lease?.durationMs ?? 0);
}

/** Whether no live worker is known to be running the latest attempt. */
export function isOver(standing: Standing): boolean {
  return !standing.state.lease || standing.nowMs >= overAtMs(standing);
}

/**
 * How long until "it had no effect" can be believed of the latest attempt. Until the attempt is
 * over, and its last request has had time to land, the receiver may simply not have seen it yet.
 * Of the asker's time and the worker's, the longer holds.
 */
export function unsettledForMs(standing: Standing, askerSettleMs: number): number {
  const settleMs = Math.max(askerSettleMs, standing.state.settleMs ?? 0);
  if (!standing.state.lease && settleMs === 0) return 0;
  return Math.max(0, overAtMs(standing) + settleMs - standing.nowMs);
}

/** What the past of an operation means for a call that wants to attempt it. */
export type Obstacle = 'conflict' | 'confirmed' | 'running' | 'uncertain';

/** The first reason, if any, why an operation's past forbids a new attempt on these terms. */
export function obstacleTo(standing: Standing, terms: Terms): Obstacle | undefined {
  if (conflictsWith(standing.state, terms)) return 'conflict';
  if (isIdle(standing.state)) return undefined;
  const status = statusOf(standing);
  if (status === 'CONFIRMED') return 'confirmed';
  return status === 'STARTED' ? 'running' : 'uncertain';
}

/** Whether an attempt on these terms has the approval that it needs. A rejection binds any risk. */
export function clearanceOf(
  state: OperationState | undefined,
  terms: Terms,
  nowMs: number,
): 'cleared' | 'rejected' | 'deferred' | 'unasked' {
  const approval = state?.approval;
  if (approval?.status === 'rejected') return 'rejected';
  if (terms.risk === 'low') return 'cleared';
  if (approval?.status === 'approved') {
    const expiresAtMs = Math.min(approval.expiresAtMs, approval.atMs + terms.approvalTtlMs);
    if (nowMs < expiresAtMs) return 'cleared';
  }
  return approval?.status === 'requested' && approval.isDeferred ? 'deferred' : 'unasked';
}

/** The fact that puts these terms on record, unless they are there already. */
export function proposal(state: OperationState | undefined, terms: Terms): Fact[] {
  const runId = terms.runId ?? state?.runId;
  const isOnRecord =
    state?.inputCommitment === terms.inputCommitment &&
    state.risk === terms.risk &&
    state.workflow === terms.workflow &&
    state.isAnchored === terms.isAnchored &&
    state.approvalTtlMs === terms.approvalTtlMs &&
    state.runId === runId;
  return isOnRecord ? [] : [{ type: 'PROPOSED', ...terms, runId }];
}

/**
 * Unchanged through doubt, so that a receiver can drop a repeat. New after a failure, since
 * receivers cache errors by key. It is 32 hex digits, which common payment APIs accept.
 */
export function idempotencyKeyOf({ inputCommitment, failures }: OperationState): string {
  return sha256(`${inputCommitment}:${failures}`).slice(0, 32);
}

/** The label of confirmed operations that are flagged for review, so that an index finds them. */
export const REVIEW_LABEL = 'CONFIRMED_FOR_REVIEW';

/** The label under which a journal lists an operation. */
export function labelOf(state: OperationState): string {
  return state.needsReview ? REVIEW_LABEL : state.status;
}
