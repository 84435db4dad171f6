import { outcomeOf, waitOutSettling } from '../action/reconcile.js';
import { blocked, inProgress } from '../action/refusals.js';
import { checkName, fieldsOf, invalid, textOf } from '../arguments.js';
import type { Context } from '../context.js';
import { ActionError, named } from '../errors.js';
import type { Fact, Outcome } from '../operation/events.js';
import { isKnown, type KnownView } from '../operation/ledger.js';
import { statusOf, unsettledForMs } from '../operation/rules.js';
import { isBound, isIdle, permits } from '../operation/state.js';

/** Loads an operation that an operator has named. */
export async function find(context: Context, operationId: string): Promise<KnownView> {
  const view = await context.load(checkName(operationId, 'operationId'));
  if (isKnown(view)) return view;
  throw new ActionError(
    'OPERATION_NOT_FOUND',
    `${named(operationId)} is not in this journal. Check the id, and the database.`,
    { operationId },
  );
}

export async function approve(context: Context, id: string, options: unknown): Promise<KnownView> {
  const { ledger, approvalTtlMs } = context;
  const inputCommitment = checkName(fieldsOf(options).inputCommitment, 'inputCommitment');
  const by = checkName(fieldsOf(options).by, 'by');
  return ledger.update(await find(context, id), (view) => {
    const { state } = view;
    if (state.inputCommitment !== inputCommitment) {
      throw conflict(view, 'has another input than the one you approved. Look at it again');
    }
    // Approving twice is harmless, also when the first approval has been acted on.
    if (!isIdle(state)) return undefined;
    if (state.check !== undefined && !isBound(state)) {
      throw blocked(id, { check: state.check, reason: 'an approval does not override it' });
    }
    const ttlMs = Math.min(approvalTtlMs, state.approvalTtlMs);
    return [{ type: 'APPROVED', by, expiresAtMs: ledger.nowMs(view) + ttlMs }];
  });
}

export async function reject(context: Context, id: string, options: unknown): Promise<KnownView> {
  const by = checkName(fieldsOf(options).by, 'by');
  const reason = textOf(fieldsOf(options).reason);
  return context.ledger.update(await find(context, id), (view) => {
    if (isIdle(view.state)) return [{ type: 'REJECTED', by, reason }];
    throw conflict(view, `is ${statusOf(view)}, and a rejection cannot recall it. See its history`);
  });
}

export async function resolve(
  context: Context,
  id: string,
  answer: unknown,
  options: unknown,
): Promise<KnownView> {
  const { attempt } = fieldsOf(options);
  const by = checkName(fieldsOf(options).by, 'by');
  if (typeof attempt !== 'number' || !Number.isInteger(attempt) || attempt < 1) {
    throw invalid('attempt', 'the number of the attempt that you checked');
  }
  const outcome = outcomeOf(answer, { attempt, source: 'operator', by }, context.codecs);
  if (!outcome) throw invalid('status', "'confirmed', 'failed' or 'not_executed'");

  let view = await find(context, id);
  if (outcome.type !== 'CONFIRMED' && permits(view.state, outcome)) {
    view = await waitOutSettling(context, view);
  }
  const decide = (latest: KnownView) => resolution(latest, outcome, by, context.settleMs);
  return context.ledger.update(view, decide, 'POST_ACTION');
}

function resolution(
  view: KnownView,
  outcome: Outcome,
  by: string,
  settleMs: number,
): Fact[] | undefined {
  const { state } = view;
  if (outcome.attempt !== state.attempt) {
    throw conflict(view, `is at attempt ${state.attempt}, not ${outcome.attempt}. Check that one`);
  }
  if (state.status === outcome.type) {
    return state.needsReview ? [{ type: 'REVIEWED', by }] : undefined;
  }
  if (!permits(state, outcome)) {
    throw conflict(view, `is ${state.status}, so there is no doubt to resolve. See its history`);
  }
  if (outcome.type !== 'CONFIRMED' && unsettledForMs(view, settleMs) > 0) throw inProgress(state);
  return [outcome];
}

function conflict({ operationId, state }: KnownView, problem: string): ActionError {
  return new ActionError('OPERATION_CONFLICT', `${named(operationId)} ${problem}.`, {
    operationId,
    attempt: state.attempt,
  });
}
