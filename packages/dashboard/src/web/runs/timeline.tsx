import type { Crossing, Trace } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatDuration } from '../display/format.js';
import { Badge, Empty } from '../display/states.js';
import { Text } from '../display/text.js';
import { OUTCOMES } from './crossing-card.js';
import { layOut, type Bar } from './lay-out.js';

/** How a crossing stands against the other run of a comparison. */
export type Mark = 'first' | 'differs';

interface TimelineProps {
  readonly trace: Trace;
  readonly selected: number | undefined;
  readonly select: (seq: number) => void;
  readonly marks?: ReadonlyMap<number, Mark>;
}

/** The most crossings that a run may hold must fit the tallest box that Chromium lays out. */
const ROW_PX = 32;
const ROWS_IN_VIEW = 15;
const SPARE_ROWS = 10;

/** One row a crossing. Only the rows near the view exist. */
export function Timeline({
  trace: { calls },
  selected,
  select,
  marks,
}: TimelineProps): JSX.Element {
  const bars = useMemo(() => layOut(calls), [calls]);
  const [topRow, setTopRow] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    if (list.current && selected !== undefined) reveal(list.current, selected);
  }, [selected]);
  if (calls.length === 0)
    return <Empty title="No crossings">This run has called nothing outside itself.</Empty>;

  const first = Math.max(0, topRow - SPARE_ROWS);
  return (
    <div
      class="timeline"
      role="listbox"
      aria-label="Crossings"
      aria-activedescendant={selected === undefined ? undefined : `${id}-${selected}`}
      tabIndex={0}
      ref={list}
      style={{ maxHeight: ROWS_IN_VIEW * ROW_PX }}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_PX))}
      onKeyDown={(event) => {
        const step = STEPS.get(event.key);
        if (step === undefined) return;
        event.preventDefault();
        select(Math.max(0, Math.min(calls.length - 1, (selected ?? -1) + step)));
      }}
    >
      <div style={{ height: calls.length * ROW_PX }}>
        {calls.slice(first, topRow + ROWS_IN_VIEW + SPARE_ROWS).map((crossing, offset) => {
          const seq = first + offset;
          return (
            <div
              key={seq}
              id={`${id}-${seq}`}
              role="option"
              aria-selected={seq === selected}
              aria-posinset={seq + 1}
              aria-setsize={calls.length}
              class={`crossing ${marks?.get(seq) ?? ''}`}
              style={{ top: seq * ROW_PX, height: ROW_PX }}
              onClick={() => select(seq)}
            >
              <Row crossing={crossing} bar={bars[seq]} mark={marks?.get(seq)} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
  ['PageDown', ROWS_IN_VIEW],
  ['PageUp', -ROWS_IN_VIEW],
  ['End', Infinity],
  ['Home', -Infinity],
]);

function reveal(list: HTMLElement, seq: number): void {
  const top = seq * ROW_PX;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
}

function Row(props: {
  crossing: Crossing;
  bar: Bar | undefined;
  mark: Mark | undefined;
}): JSX.Element {
  const { seq, capability, name, kind, outcome, ms, detail } = props.crossing;
  const { left = 0, width = 0, depth = 0 } = props.bar ?? {};
  const [tone, label] = OUTCOMES[outcome];
  const isStream = kind === 'stream' || (detail?.chunks?.length ?? 0) > 1;
  const look = [
    capability === 'action' && 'action',
    isStream && 'stream',
    outcome !== 'ok' && tone,
  ];
  return (
    <>
      <span class="muted">{seq}</span>
      <span class="name" style={{ paddingLeft: Math.min(depth, 5) * 12 }}>
        {depth > 0 && <span class="muted">↳ </span>}
        <strong>
          <Text>{capability}</Text>
        </strong>{' '}
        <Text>{name}</Text>
      </span>
      <span class="track">
        <i
          class={['bar', ...look.filter(Boolean)].join(' ')}
          style={{ left: `${left * 100}%`, width: `${width * 100}%` }}
        />
      </span>
      <span class="took">
        {props.mark && (
          <Badge tone="warn">{props.mark === 'first' ? 'First difference' : 'Differs'}</Badge>
        )}
        {!props.mark &&
          (outcome === 'ok' ? formatDuration(ms) : <Badge tone={tone}>{label}</Badge>)}
      </span>
    </>
  );
}

export function TimelineKey(): JSX.Element {
  return (
    <p class="row key">
      {Object.entries({
        '': 'Call',
        stream: 'Stream',
        action: 'Action',
        bad: 'Error',
        warn: 'Waiting',
      }).map(([look, label]) => (
        <span key={look}>
          <i class={`bar ${look}`} /> {label}
        </span>
      ))}
      <span>Long idle stretches are shortened.</span>
    </p>
  );
}
