import type { ActionErrorCode, Gate } from '@counterfoil/action-gates';
import { isJsonObject, type Json } from '@counterfoil/canonical-json';

/** An action that holds a run up, and the gate's refusal of it. */
export interface Wait {
  readonly operationId: string;
  readonly code: ActionErrorCode;
}

/** The reason with which an action suspends its run, as the store keeps it. */
export interface ActionWait extends Wait {
  readonly operationType: string;
  readonly message: string;
}

/** The actions among a run's reasons. An executor may also suspend a run for a reason of its own. */
export function actionWaits(reasons: Json | readonly Json[] | undefined): ActionWait[] {
  return Array.isArray(reasons) ? reasons.filter(isActionWait) : [];
}

export function bareWait({ operationId, code }: Wait): Wait {
  return { operationId, code };
}

/** Whether a resume would get further: at least one of the actions no longer has to wait. */
export async function isAnyWaitOver(gate: Gate, waits: readonly Wait[]): Promise<boolean> {
  for (const { operationId, code } of waits) {
    const operation = await gate.get(operationId);
    // A halt, or a journal that was down, stops an action before it is journaled.
    if (operation ? operation.waitIsOver : !(await gate.currentHalt())) return true;
    // The doubt is news to this run, whose reconciler has yet to be asked.
    if (operation?.status === 'UNKNOWN' && code !== 'EXTERNAL_ACTION_STATUS_UNKNOWN') return true;
  }
  return false;
}

function isActionWait(reason: Json): reason is Json & ActionWait {
  const fields = ['operationId', 'operationType', 'code', 'message'];
  return isJsonObject(reason) && fields.every((field) => typeof reason[field] === 'string');
}
