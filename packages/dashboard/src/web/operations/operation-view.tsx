import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { OperationDetail, OperationSummary } from '../../server/messages.js';
import { formatTime } from '../display/format.js';
import { Card } from '../display/layout.js';
import { Show } from '../display/states.js';
import { couldMislead, Text } from '../display/text.js';
import { Value } from '../display/value.js';
import { Body } from '../runs/crossing-card.js';
import { get } from '../shell/api.js';
import { linkTo } from '../shell/route.js';
import { ALWAYS, useLoad } from '../shell/use-load.js';
import { Decisions } from './decisions.js';
import { History } from './history.js';
import { OperationBadge } from './operation-links.js';

export function OperationView({ operationId }: { operationId: string }): JSX.Element {
  const detail = useLoad(
    () => get<OperationDetail>('operation', { id: operationId }),
    [operationId],
    ALWAYS,
  );
  const view = useRef<HTMLDivElement>(null);
  // The row that was chosen may be far down the list.
  useEffect(() => view.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div class="stack" ref={view}>
      <Show loaded={detail}>
        {(loaded) => (
          <>
            <Request {...loaded} />
            <Card title="History">
              <History events={loaded.evidence.events} />
            </Card>
          </>
        )}
      </Show>
    </div>
  );
}

function Request({ operation, evidence }: OperationDetail): JSX.Element {
  const { operationId, operationType, workflow, runId, input, inputCommitment, confirmation } =
    evidence;
  const firstShown = useRef(inputCommitment).current;
  return (
    <section class="card request" aria-label="Operation">
      <header>
        <div>
          <h2>
            <Text>{operationType}</Text>
          </h2>
          <p class="muted">
            <code>
              <Text>{operationId}</Text>
            </code>{' '}
            · asked by <Text>{workflow}</Text>
            {runId && (
              <>
                {' '}
                · <a href={linkTo('run', { id: runId })}>See the run</a>
              </>
            )}
          </p>
        </div>
        <OperationBadge {...operation} />
      </header>
      <p role="status">
        <Text>{explain(operation)}</Text>
      </p>
      {inputCommitment !== firstShown && (
        <p class="notice bad" role="alert">
          The input has changed since you opened this. Read it again.
        </p>
      )}
      {couldMislead([operationId, operationType, input]) && (
        <p class="notice warn">
          <strong>Read with care.</strong> This request holds invisible or look-alike characters,
          which can disguise a name or an amount. Each is spelled out, like <mark>U+200B</mark>.
        </p>
      )}
      <div>
        <h3 class="label">Exact input</h3>
        <div class="well">
          <Value of={input} whole />
        </div>
      </div>
      {confirmation && <Body title="Result" of={confirmation.result} />}
      {operation.transactionHash && <Body title="Reference" of={operation.transactionHash} />}
      {/* A decision that was begun is dropped if what it was about changes. */}
      <Decisions
        key={`${inputCommitment} ${operation.attempt} ${operation.status}`}
        operation={operation}
        evidence={evidence}
      />
    </section>
  );
}

function explain({ status, needsReview, reason, check, approval }: OperationSummary): string {
  const why = reason ? ` (${reason})` : '';
  if (needsReview)
    return 'This may have happened twice. Check with the receiver, put right any repeat, then mark it as reviewed.';
  switch (status) {
    case 'AWAITING_APPROVAL':
      return 'This waits for your decision. An approval covers the input below, and no other.';
    case 'APPROVED': {
      const until =
        approval?.status === 'approved'
          ? ` The approval lasts until ${formatTime(approval.expiresAtMs)}.`
          : '';
      return `It will be carried out when its run is resumed.${until}`;
    }
    case 'UNKNOWN':
      return `It was started, and nobody knows if it took effect${why}. Check with the receiver, then record what you found.`;
    case 'BLOCKED':
      return `The rule “${check ?? ''}” stopped it${why}. An approval cannot override a rule.`;
    case 'REJECTED':
      return `It was rejected${why}, and will not be carried out.`;
    case 'FAILED':
    case 'NOT_EXECUTED':
      return `The last attempt had no effect${why}. It may be tried again.`;
    case 'PROPOSED':
      return 'It has been asked for, and not started.';
    case 'STARTED':
      return 'A worker is carrying it out now.';
    case 'CONFIRMED':
      return 'It was carried out, and will not be repeated.';
  }
}
