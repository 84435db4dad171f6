import type { Codec } from '@counterfoil/canonical-json';
import { fieldsOf, textOf } from '../arguments.js';
import { sleep, within } from '../clock.js';
import type { Context } from '../context.js';
import { reasonOf } from '../errors.js';
import type { Outcome, Witness } from '../operation/events.js';
import type { KnownView } from '../operation/ledger.js';
import { idempotencyKeyOf, isOver, unsettledForMs } from '../operation/rules.js';
import { permits } from '../operation/state.js';
import { decodeInput, encodeSuccess } from '../operation/values.js';

/** An attempt whose effect is in doubt. */
export interface UncertainOperation {
  readonly operationId: string;
  readonly operationType: string;
  readonly input: unknown;
  readonly attempt: number;
  /** The key and the deadline that the attempt's `run` was given. */
  readonly idempotencyKey: string;
  readonly deadline: number | undefined;
  /** The reference that `run` last noted. */
  readonly transactionHash: string | undefined;
  /** Aborts when the gate stops waiting for the answer. */
  readonly signal: AbortSignal;
}

/** What became of an attempt. `failed` and `not_executed` both say that it had no effect. */
export type Resolution =
  | {
      readonly status: 'confirmed';
      readonly result?: unknown;
      readonly transactionHash?: string | undefined;
    }
  | { readonly status: 'failed' | 'not_executed'; readonly reason?: string | undefined };

/** A resolution, or the admission that there is none yet. */
export type ReconcilerAnswer = Resolution | { readonly status: 'unknown' };

/** Asks the receiver what became of an attempt. Answer only what you know. */
export type Reconciler = (
  operation: UncertainOperation,
) => ReconcilerAnswer | PromiseLike<ReconcilerAnswer>;

/** Why an attempt stays in doubt. */
export interface Doubt {
  readonly reason: string;
  readonly cause?: unknown;
}

/** The operation after a reconciliation. With no `doubt` it has moved on, for whatever reason. */
export interface Reconciled {
  readonly view: KnownView;
  readonly doubt?: Doubt | undefined;
}

const MIN_PATIENCE_MS = 1000;
const MAX_PATIENCE_MS = 30_000;

/** Asks the reconciler about an uncertain operation, once, and journals an answer that counts. */
export async function reconcile(
  context: Context,
  uncertain: KnownView,
  timeoutMs: number,
): Promise<Reconciled> {
  const { ledger } = context;
  const reconciler = context.reconcilers.get(uncertain.state.operationType);
  if (!reconciler) return { view: uncertain, doubt: { reason: 'its type has no reconciler' } };

  const view = await waitOutSettling(context, uncertain);
  if (view.revision !== uncertain.revision) return { view };

  // Judged before asking: an answer describes the moment of the question, however late it comes.
  const isSettled = unsettledForMs(view, context.settleMs) === 0;
  const patienceMs = Math.min(Math.max(timeoutMs, MIN_PATIENCE_MS), MAX_PATIENCE_MS);
  const answer = await ask(context, reconciler, view, patienceMs);

  if ('type' in answer && answer.type === 'CONFIRMED') {
    const confirm = ({ state }: KnownView) => (permits(state, answer) ? [answer] : undefined);
    return { view: await ledger.update(view, confirm, 'POST_ACTION') };
  }
  if ('type' in answer && isSettled) {
    // No retry: any write since the question, even a renewal, shows that the answer may be stale.
    const written = await ledger.append(view, [answer], 'POST_ACTION');
    return { view: written ?? (await ledger.reload(view)) };
  }

  const latest = await ledger.reload(view);
  const { sequence } = view.state;
  if (latest.state.sequence !== sequence) return { view: latest };
  return { view: latest, doubt: 'type' in answer ? { reason: 'it is still running' } : answer };
}

/** Once an attempt is over, waits until it has settled or the operation is written to. */
export async function waitOutSettling(context: Context, start: KnownView): Promise<KnownView> {
  let view = start;
  while (view.revision === start.revision && isOver(view)) {
    const restMs = unsettledForMs(view, context.settleMs);
    if (restMs === 0) break;
    await sleep(context.clock, restMs);
    view = await context.ledger.reload(view);
  }
  return view;
}

/** The outcome that an answer states, or `undefined` if it states none. */
export function outcomeOf(
  answer: unknown,
  origin: Witness & { readonly attempt: number },
  codecs: readonly Codec[],
): Outcome | undefined {
  const { status, result, transactionHash, reason } = fieldsOf(answer);
  if (status === 'confirmed') {
    return { type: 'CONFIRMED', ...origin, ...encodeSuccess(result, transactionHash, codecs) };
  }
  if (status !== 'failed' && status !== 'not_executed') return undefined;
  const type = status === 'failed' ? 'FAILED' : 'NOT_EXECUTED';
  return { type, ...origin, reason: textOf(reason) };
}

async function ask(
  { clock, codecs }: Context,
  reconciler: Reconciler,
  { state }: KnownView,
  patienceMs: number,
): Promise<Outcome | Doubt> {
  const { operationId, operationType, attempt, deadline, transactionHash } = state;
  const patience = new AbortController();
  const answering = async (): Promise<Outcome | Doubt> => {
    const answer = await reconciler({
      operationId,
      operationType,
      input: decodeInput(state.input, codecs, operationId),
      attempt,
      idempotencyKey: idempotencyKeyOf(state),
      deadline,
      transactionHash,
      signal: patience.signal,
    });
    const outcome = outcomeOf(answer, { attempt, source: 'reconciler' }, codecs);
    if (outcome) return outcome;
    const isUnknown = fieldsOf(answer).status === 'unknown';
    return { reason: `its reconciler ${isUnknown ? 'does not know' : 'gave no valid status'}` };
  };
  try {
    const answer = await within(clock, patienceMs, answering());
    if (answer) return answer;
    patience.abort();
    return { reason: `its reconciler gave no answer in ${patienceMs} ms` };
  } catch (cause) {
    return { reason: `its reconciler threw: ${reasonOf(cause)}`, cause };
  }
}
