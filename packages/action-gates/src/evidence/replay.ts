import { digest } from '@counterfoil/canonical-json';
import { fieldsOf } from '../arguments.js';
import { GENESIS } from '../journal/chain.js';
import { FORMAT_VERSION, isSealed, type OperationEvent } from '../operation/events.js';
import { transition, type OperationState } from '../operation/state.js';
import { inputCommitmentOf } from '../operation/values.js';
import { finding, type Finding, type Place } from './finding.js';

/** The state that an operation's events add up to, or the first of them that is at fault. */
export function replayEvents(
  operationId: string,
  records: readonly unknown[],
): OperationState | Finding {
  const at = (sequence: number): Place => ({ entry: 'event', operationId, sequence });
  const broken = checkLinks(records, at);
  if (broken) return broken;

  let state: OperationState | undefined;
  for (const event of records as readonly OperationEvent[]) {
    const isSound = event.operationId === operationId && commitmentsHold(event);
    state = isSound ? transition(state, event) : undefined;
    if (!state) return finding('edited', at(event.sequence), 'the gate could not have written it');
  }
  return state ?? finding('missing', at(1));
}

/** The first record of a hash chain that is edited, missing or out of order. */
export function checkLinks(
  records: readonly unknown[],
  at: (sequence: number) => Place,
): Finding | undefined {
  let previous: unknown = GENESIS.hash;
  for (const [index, each] of records.entries()) {
    const record = fieldsOf(each);
    const sequence = index + 1;
    if (record.v !== FORMAT_VERSION || !holds(() => isSealed(record))) {
      return finding('edited', at(sequence), 'it does not match its hash');
    }
    if (record.sequence !== sequence) {
      const isElsewhere = records.some((other) => fieldsOf(other).sequence === sequence);
      return finding(isElsewhere ? 'reordered' : 'missing', at(sequence));
    }
    if (record.previous !== previous) {
      return finding('edited', at(Math.max(1, index)), 'the next entry commits to another');
    }
    previous = record.hash;
  }
  return undefined;
}

function commitmentsHold(event: OperationEvent): boolean {
  return holds(() => {
    if (event.type === 'CONFIRMED') return event.resultCommitment === digest(event.result);
    if (event.type !== 'PROPOSED') return true;
    const { operationId, operationType, input } = event;
    return event.inputCommitment === inputCommitmentOf(operationId, operationType, input);
  });
}

/** Whether a test of untrusted data passes. What cannot even be hashed does not. */
export function holds(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}
