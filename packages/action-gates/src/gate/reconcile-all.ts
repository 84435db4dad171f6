import { DEFAULT_TIMEOUT_MS } from '../action/action.js';
import { reconcile, type Doubt } from '../action/reconcile.js';
import type { Context } from '../context.js';
import { statusOf } from '../operation/rules.js';
import type { OperationStatus } from '../operation/state.js';
import { find } from './decisions.js';
import { listOperations } from './list.js';

/** What became of one uncertain operation. */
export interface Reconciliation {
  readonly operationId: string;
  readonly attempt: number;
  readonly status: OperationStatus;
  /** Why it is still `UNKNOWN`. */
  readonly reason?: string | undefined;
}

/** How many reconcilers are asked at once. */
const BATCH_SIZE = 16;
/** An operation that keeps changing under the question has a live worker. */
const MAX_QUESTIONS = 3;

export async function reconcileAll(context: Context): Promise<Reconciliation[]> {
  const done: Reconciliation[] = [];
  let cursor: string | undefined;
  do {
    const page = await listOperations(context, { status: 'UNKNOWN', limit: BATCH_SIZE, cursor });
    const batch = page.operations.map(({ operationId }) => reconcileOne(context, operationId));
    done.push(...(await Promise.all(batch)));
    ({ cursor } = page);
  } while (cursor !== undefined);
  return done;
}

async function reconcileOne(context: Context, operationId: string): Promise<Reconciliation> {
  let view = await find(context, operationId);
  let doubt: Doubt | undefined;
  for (let asked = 0; asked < MAX_QUESTIONS && !doubt && statusOf(view) === 'UNKNOWN'; asked++) {
    ({ view, doubt } = await reconcile(context, view, DEFAULT_TIMEOUT_MS));
  }
  return {
    operationId,
    attempt: view.state.attempt,
    status: statusOf(view),
    reason: doubt?.reason,
  };
}
