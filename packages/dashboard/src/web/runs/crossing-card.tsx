import type { Json } from '@counterfoil/canonical-json';
import { argsOf, type Outcome, type Trace } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatCount, formatDuration } from '../display/format.js';
import { Card } from '../display/layout.js';
import { Badge, Problem, type Tone } from '../display/states.js';
import { Text } from '../display/text.js';
import { Value } from '../display/value.js';
import { attempt } from '../shell/use-load.js';

export const OUTCOMES: Record<Outcome, readonly [Tone, string]> = {
  ok: ['good', 'Succeeded'],
  error: ['bad', 'Error'],
  denied: ['bad', 'Denied'],
  cancelled: ['plain', 'Cancelled'],
  pending: ['busy', 'Unfinished'],
  suspended: ['warn', 'Waiting'],
};

export function CrossingCard(props: {
  trace: Trace;
  seq: number;
  close: () => void;
}): JSX.Element | null {
  const { trace, seq, close } = props;
  const title = useRef<HTMLParagraphElement>(null);
  // On a narrow screen the card is below the timeline.
  useEffect(() => title.current?.scrollIntoView({ block: 'nearest' }), []);
  const crossing = trace.calls[seq];
  if (!crossing) return null;
  const { capability, name, outcome, atMs, ms, parent, detail } = crossing;
  const [tone, label] = OUTCOMES[outcome];
  const args = attempt(() => argsOf(trace, seq));
  return (
    <Card title={`Crossing ${seq}`} aside={<button onClick={close}>Close</button>}>
      <p class="row" ref={title}>
        <strong>
          <Text>{capability}</Text> · <Text>{name}</Text>
        </strong>
        <Badge tone={tone}>{label}</Badge>
      </p>
      <p class="muted">
        Began {formatDuration(atMs)} into the run, and took {formatDuration(ms)}.
        {parent !== undefined && ` Made by crossing ${parent}.`}
        {detail?.chunks && ` Arrived in ${formatCount(detail.chunks.length, 'chunk')}.`}
      </p>
      {crossing.lossy && (
        <p class="notice warn">Part of this response could not be kept exactly.</p>
      )}
      {args.error ? (
        <Problem error={args.error} />
      ) : (
        <Body
          title="Sent"
          of={args.value}
          absence={
            trace.keepArgs
              ? undefined
              : 'Only a digest was kept. A runner keeps what it sends with keepArgs.'
          }
        />
      )}
      <Body title={outcome === 'error' ? 'Error' : 'Received'} of={crossing.response} />
      <details>
        <summary>Digests and details</summary>
        <Value
          of={{
            sent: crossing.argsDigest,
            received: crossing.responseDigest,
            ...(detail as Record<string, Json> | undefined),
          }}
        />
      </details>
    </Card>
  );
}

interface BodyProps {
  readonly title: string;
  readonly of: Json | undefined;
  readonly absence?: string | undefined;
}

export function Body({
  title,
  of: value,
  absence = 'Withheld from this copy.',
}: BodyProps): JSX.Element {
  return (
    <div>
      <h3 class="label">{title}</h3>
      <div class="well">
        {value === undefined ? <span class="muted">{absence}</span> : <Value of={value} />}
      </div>
    </div>
  );
}
