import { CounterfoilError } from '@counterfoil/canonical-json';
import type { ComponentChildren, JSX } from 'preact';
import type { Loaded } from '../shell/use-load.js';
import { Text } from './text.js';

export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'plain';

export function Badge({
  tone,
  children,
}: {
  tone: Tone;
  children: ComponentChildren;
}): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Empty({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="empty">
      <h3>{title}</h3>
      <p>{children}</p>
    </div>
  );
}

export function Problem({
  error,
  advice,
}: {
  error: Error;
  advice?: string | undefined;
}): JSX.Element {
  const fallback =
    'Reload the page. If this stays, check the database that the dashboard was given.';
  // Our own errors already say what to do next.
  const isAdvised = error instanceof CounterfoilError && error.code !== 'internal';
  return (
    <p class="notice bad" role="alert">
      <Text>{error.message}</Text> {advice ?? (!isAdvised && fallback)}
    </p>
  );
}

interface ShowProps<Value> {
  readonly loaded: Loaded<Value>;
  readonly advice?: string;
  readonly children: (value: Value) => ComponentChildren;
}

/** A loaded value, or what stands in for it. */
export function Show<Value>({
  loaded: { value, error },
  advice,
  children,
}: ShowProps<Value>): JSX.Element {
  if (error instanceof CounterfoilError && error.code === 'STORE_NOT_FOUND') {
    return (
      <Empty title="Nothing has been recorded here yet">
        Start a run with <code>counterfoil run</code>, and it will appear here. If you have runs
        already, start the dashboard in their folder, or set <code>COUNTERFOIL_DB</code>.
      </Empty>
    );
  }
  return (
    <>
      {error && <Problem error={error} advice={advice} />}
      {value !== undefined && children(value)}
      {value === undefined && !error && (
        <p class="loading" role="status">
          Loading… If this takes long, check that the dashboard’s command is still running.
        </p>
      )}
    </>
  );
}
