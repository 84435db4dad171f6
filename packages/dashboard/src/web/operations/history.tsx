import type { OperationEvent } from '@counterfoil/action-gates';
import type { JSX } from 'preact';
import { formatTime } from '../display/format.js';
import { Text } from '../display/text.js';

const WORDS: Record<OperationEvent['type'], string> = {
  PROPOSED: 'Asked for',
  BLOCKED: 'Blocked',
  APPROVAL_REQUESTED: 'Approval requested',
  APPROVED: 'Approved',
  REJECTED: 'Rejected',
  PREPARED: 'Prepared',
  STARTED: 'Started',
  NOTED: 'Reference noted',
  TIMED_OUT: 'Timed out',
  CONFIRMED: 'Confirmed',
  FAILED: 'Failed',
  NOT_EXECUTED: 'Found not to have happened',
  UNKNOWN: 'Outcome unknown',
  REVIEWED: 'Reviewed',
};

export function History({ events }: { events: readonly OperationEvent[] }): JSX.Element {
  return (
    <ol class="history">
      {events.map((event) => (
        <li key={event.sequence}>
          <span>
            <strong>{WORDS[event.type]}</strong>
            {'by' in event && event.by && (
              <>
                {' '}
                by <Text>{event.by}</Text>
              </>
            )}
            {'attempt' in event && ` (attempt ${event.attempt})`}
            {'reason' in event && event.reason && (
              <>
                : <Text>{event.reason}</Text>
              </>
            )}
          </span>
          <time>{formatTime(event.atMs)}</time>
        </li>
      ))}
    </ol>
  );
}
