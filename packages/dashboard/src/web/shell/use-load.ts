import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { CHANGED } from './api.js';

/** Neither member is set while loading. A live value outlasts an error. */
export interface Loaded<Value> {
  readonly value?: Value | undefined;
  readonly error?: Error | undefined;
}

const POLL_MS = 2000;

/** Loads a value for `inputs`, and goes on reloading it for as long as `isLive` says. */
export function useLoad<Value>(
  load: (latest: Value | undefined) => Promise<Value>,
  inputs: readonly unknown[],
  isLive: (latest: Value | undefined) => boolean = () => false,
): Loaded<Value> {
  // Marks whose result the state holds, so that one record is never shown under another's address.
  const owner = useMemo(() => ({}), [...inputs]);
  const [state, setState] = useState<Loaded<Value> & { owner?: object }>({});
  useLayoutEffect(() => {
    let timer: number | undefined;
    let turn = 0;
    let value: Value | undefined;
    const refresh = async (): Promise<void> => {
      clearTimeout(timer);
      const mine = ++turn;
      const result: Loaded<Value> = await load(value).then(
        (loaded) => ({ value: loaded }),
        (error: unknown) => ({ value, error: toError(error) }),
      );
      if (mine !== turn) return;
      value = result.value;
      setState({ ...result, owner });
      if (isLive(value)) timer = window.setTimeout(poll, POLL_MS);
    };
    const poll = (): void => {
      if (isLive(value)) void refresh();
    };
    void refresh();
    addEventListener(CHANGED, poll);
    return () => {
      turn++;
      clearTimeout(timer);
      removeEventListener(CHANGED, poll);
    };
  }, [owner]);
  return state.owner === owner ? state : {};
}

export const ALWAYS = (): boolean => true;

export function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** The result of `work`, or what it threw. */
export function attempt<Value>(work: () => Value): Loaded<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error: toError(error) };
  }
}
