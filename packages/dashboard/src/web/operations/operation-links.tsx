import type { OperationStatus } from '@counterfoil/action-gates';
import type { JSX } from 'preact';
import type { OperationSummary } from '../../server/messages.js';
import { formatTime } from '../display/format.js';
import { Badge, type Tone } from '../display/states.js';
import { Text } from '../display/text.js';
import { linkTo, type Query } from '../shell/route.js';

const LOOKS: Record<OperationStatus, readonly [Tone, string]> = {
  PROPOSED: ['plain', 'Proposed'],
  BLOCKED: ['bad', 'Blocked'],
  AWAITING_APPROVAL: ['warn', 'Needs approval'],
  APPROVED: ['busy', 'Approved'],
  REJECTED: ['plain', 'Rejected'],
  FAILED: ['bad', 'Failed'],
  NOT_EXECUTED: ['plain', 'Did not happen'],
  STARTED: ['busy', 'Under way'],
  UNKNOWN: ['bad', 'Outcome unknown'],
  CONFIRMED: ['good', 'Done'],
};

export function OperationBadge({ status, needsReview }: OperationSummary): JSX.Element {
  const [tone, label] = needsReview ? (['bad', 'Needs review'] as const) : LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function OperationLinks(props: {
  operations: readonly OperationSummary[];
  query: Query;
}): JSX.Element {
  const { operations, query } = props;
  return (
    <ul class="operations">
      {operations.map((operation) => {
        const { operationId: id, operationType, updatedAtMs } = operation;
        return (
          <li key={id}>
            <a href={linkTo('operations', { ...query, id })} aria-current={id === query.id}>
              <strong>
                <Text>{operationType}</Text>
              </strong>
              <OperationBadge {...operation} />
              <code>
                <Text>{id}</Text>
              </code>
              <time>{formatTime(updatedAtMs)}</time>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
