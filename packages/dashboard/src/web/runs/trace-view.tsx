import type { Trace } from '@counterfoil/receipts';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount, formatTime } from '../display/format.js';
import { Card, Heading } from '../display/layout.js';
import { Text } from '../display/text.js';
import { Body, CrossingCard } from './crossing-card.js';
import { RunStatus } from './run-status.js';
import { Timeline, TimelineKey } from './timeline.js';

interface TraceHeadingProps {
  readonly trace: Trace;
  readonly leased?: boolean;
  readonly children?: ComponentChildren;
}

export function TraceHeading({ trace, leased, children }: TraceHeadingProps): JSX.Element {
  const lead = (
    <>
      <RunStatus status={trace.status} leased={leased} /> Started{' '}
      {formatTime(Date.parse(trace.startedAt))} ·{' '}
      <code>
        <Text>{trace.runId}</Text>
      </code>
    </>
  );
  return (
    <Heading title={trace.runner} lead={lead}>
      {children}
    </Heading>
  );
}

/** A run's timeline, beside the chosen crossing or else the run's own input and output. */
export function TraceView({ trace }: { trace: Trace }): JSX.Element {
  const [selected, select] = useState<number>();
  const hasEnded = trace.status === 'completed' || trace.status === 'failed';
  return (
    <div class="split">
      <Card
        title="Timeline"
        aside={<span class="muted">{formatCount(trace.calls.length, 'crossing')}</span>}
      >
        <Timeline trace={trace} selected={selected} select={select} />
        <TimelineKey />
      </Card>
      {selected === undefined ? (
        <Card title="The whole run">
          <p class="muted">
            A crossing is one step outside the program: a model, a tool, an action. Choose one to
            see what went out and came back.
          </p>
          {trace.subject !== null && <Body title="About" of={trace.subject} />}
          <Body title="Input" of={trace.input} />
          {hasEnded && (
            <Body title={trace.status === 'failed' ? 'Error' : 'Output'} of={trace.output} />
          )}
          <Body title="Allowed to use" of={trace.grants.join(', ')} />
        </Card>
      ) : (
        <CrossingCard key={selected} trace={trace} seq={selected} close={() => select(undefined)} />
      )}
    </div>
  );
}
