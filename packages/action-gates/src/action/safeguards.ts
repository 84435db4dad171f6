import type { Context } from '../context.js';
import { ActionError, named } from '../errors.js';
import type { OperationState } from '../operation/state.js';
import { appliesTo } from './validators.js';

/**
 * An operator's gate may lack the validators and the anchor of the program that proposed an
 * operation. It must not carry the operation past one that the journal shows to be in its way.
 */
export function assertSafeguards({ validators, anchoring }: Context, state: OperationState): void {
  const { operationId, operationType, check } = state;
  const hasCheck = validators.some((each) => each.name === check && appliesTo(each, operationType));
  if (check !== undefined && !hasCheck) {
    throw new ActionError(
      'ACTION_BLOCKED',
      `${named(operationId)} was blocked by the check ${JSON.stringify(check)}, which this gate ` +
        'lacks. Execute it through a gate that has a validator of that name.',
      { operationId, check },
    );
  }
  if (state.isAnchored && state.risk === 'high' && !anchoring) {
    throw new ActionError(
      'CHECKPOINT_FAILED',
      `${named(operationId)} must be anchored, and this gate has no anchor. ` +
        'Execute it through a gate that has one.',
      { operationId },
    );
  }
}
