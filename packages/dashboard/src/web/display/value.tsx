import { isJsonObject, type Json } from '@counterfoil/canonical-json';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from './format.js';
import { Text } from './text.js';

interface ValueProps {
  readonly of: Json;
  /** Folds nothing away: what is approved must be seen in full. */
  readonly whole?: boolean | undefined;
  readonly depth?: number;
}

const FIRST_ENTRIES = 50;
const FIRST_CHARACTERS = 4000;
const OPEN_DEPTH = 5;

/** An encoded value as labelled fields. Text is quoted, so that "5" never passes for 5. */
export function Value({ of: value, whole, depth = 0 }: ValueProps): JSX.Element {
  if (typeof value === 'string') return <Quoted text={value} whole={whole} />;
  if (typeof value !== 'object' || value === null)
    return <span class="scalar">{String(value)}</span>;
  if (isJsonObject(value) && typeof value.$cf === 'string') {
    const { $cf: tag, ...rest } = value;
    const { v: content, ...others } = rest;
    const shown = Object.keys(others).length === 0 ? content : rest;
    return (
      <>
        <span class="tag">
          <Text>{tag}</Text>
        </span>
        {shown !== undefined && <Value of={shown} whole={whole} depth={depth} />}
      </>
    );
  }
  return <Fields of={value} whole={whole} depth={depth} />;
}

function Fields({
  of: value,
  whole,
  depth,
}: {
  of: object;
  whole?: boolean;
  depth: number;
}): JSX.Element {
  const [limit, setLimit] = useState(depth < OPEN_DEPTH ? FIRST_ENTRIES : 0);
  const entries = Object.entries(value) as [string, Json][];
  const isList = Array.isArray(value);
  if (entries.length === 0) return <span class="muted">{isList ? 'empty list' : 'no fields'}</span>;
  const shown = whole ? entries : entries.slice(0, limit);
  return (
    <>
      <dl class="fields">
        {shown.map(([key, item]) => (
          <div key={key}>
            <dt>{isList ? `#${key}` : <Text>{key}</Text>}</dt>
            <dd>
              <Value of={item} whole={whole} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      <More left={entries.length - shown.length} show={() => setLimit(limit * 4 + FIRST_ENTRIES)} />
    </>
  );
}

function Quoted({ text, whole }: { text: string; whole?: boolean }): JSX.Element {
  const [limit, setLimit] = useState(FIRST_CHARACTERS);
  const shown = whole ? text : text.slice(0, limit);
  return (
    <>
      <span class="quoted">
        <Text>{shown}</Text>
      </span>
      <More left={text.length - shown.length} show={() => setLimit(limit * 4)} />
    </>
  );
}

function More({ left, show }: { left: number; show: () => void }): JSX.Element | null {
  return left <= 0 ? null : (
    <button class="link" onClick={show}>
      Show more ({formatCount(left)} left)
    </button>
  );
}
