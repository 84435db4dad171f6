import { diffTraces, type Trace, type TraceDifference } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RunDetail } from '../../server/messages.js';
import { formatCount } from '../display/format.js';
import { Card, Heading } from '../display/layout.js';
import { Show } from '../display/states.js';
import { Text } from '../display/text.js';
import { get } from '../shell/api.js';
import { linkTo } from '../shell/route.js';
import { useLoad } from '../shell/use-load.js';
import { Body, CrossingCard } from './crossing-card.js';
import { RunStatus } from './run-status.js';
import { Timeline, type Mark } from './timeline.js';

const SENTENCES: Record<TraceDifference['part'], string> = {
  runner: 'They are runs of different programs',
  subject: 'They are about different things',
  grants: 'They were allowed different things',
  input: 'They were given different input',
  status: 'They ended differently',
  output: 'They gave different output',
  args: 'A crossing sent something different',
  outcome: 'A crossing ended differently',
  response: 'A crossing received something different',
  added: 'Only run B made this crossing',
  removed: 'Only run A made this crossing',
  moved: 'A crossing came in a different order',
};

export function ComparePage({ a, b }: { a: string; b: string }): JSX.Element {
  const load = async (id: string): Promise<Trace> => (await get<RunDetail>('run', { id })).trace;
  const traces = useLoad(() => Promise.all([load(a), load(b)]), [a, b]);
  return (
    <>
      <Heading
        title="Compare two runs"
        lead="Times and ids are left out, so only what the runs did can differ."
      />
      <Show loaded={traces}>{(pair) => <Comparison a={pair[0]} b={pair[1]} />}</Show>
    </>
  );
}

function Comparison({ a, b }: { a: Trace; b: Trace }): JSX.Element {
  const differences = useMemo(() => diffTraces(a, b), [a, b]);
  const [index, setIndex] = useState(0);
  const current = differences[index];
  const stepper = (
    <span class="row">
      <span class="muted">
        {index + 1} of {formatCount(differences.length)}
      </span>
      <button disabled={index === 0} onClick={() => setIndex(index - 1)}>
        Previous
      </button>
      <button disabled={index === differences.length - 1} onClick={() => setIndex(index + 1)}>
        Next
      </button>
    </span>
  );
  return (
    <div class="stack">
      {current ? (
        <Card title={index === 0 ? 'First difference' : 'A later difference'} aside={stepper}>
          <Difference key={index} {...current} />
        </Card>
      ) : (
        <p class="notice good">These two runs did exactly the same.</p>
      )}
      <div class="halves" key={index}>
        <Side
          title="Run A"
          trace={a}
          seqs={differences.map(({ seqA }) => seqA)}
          at={current?.seqA}
        />
        <Side
          title="Run B"
          trace={b}
          seqs={differences.map(({ seqB }) => seqB)}
          at={current?.seqB}
        />
      </div>
    </div>
  );
}

function Difference({ part, path, a, b }: TraceDifference): JSX.Element {
  return (
    <>
      <p>
        <strong>{SENTENCES[part]}</strong>
        {path && path !== '$' && (
          <>
            , at{' '}
            <code>
              <Text>{path}</Text>
            </code>
          </>
        )}
        .
      </p>
      {(a !== undefined || b !== undefined) && (
        <div class="halves">
          <Body title="In run A" of={a} absence="Nothing" />
          <Body title="In run B" of={b} absence="Nothing" />
        </div>
      )}
    </>
  );
}

interface SideProps {
  readonly title: string;
  readonly trace: Trace;
  /** This run's crossing in each difference, where it has one. */
  readonly seqs: readonly (number | undefined)[];
  readonly at: number | undefined;
}

function Side({ title, trace, seqs, at }: SideProps): JSX.Element {
  const [opened, open] = useState<number>();
  const marks = new Map<number, Mark>();
  for (const [index, seq] of seqs.entries()) {
    if (seq !== undefined && !marks.has(seq)) marks.set(seq, index === 0 ? 'first' : 'differs');
  }
  return (
    <div class="stack">
      <Card title={title} aside={<RunStatus status={trace.status} />}>
        <a href={linkTo('run', { id: trace.runId })}>
          <Text>{trace.runner}</Text>{' '}
          <code>
            <Text>{trace.runId}</Text>
          </code>
        </a>
        <Timeline trace={trace} selected={opened ?? at} select={open} marks={marks} />
      </Card>
      {opened !== undefined && (
        <CrossingCard key={opened} trace={trace} seq={opened} close={() => open(undefined)} />
      )}
    </div>
  );
}
