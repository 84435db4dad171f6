import type { Results } from './engine.js';
import { MAX_TIMER_MS } from './platform.js';

/** What a stream's executor gives. */
export type Chunks<Chunk> = AsyncIterable<Chunk> | Iterable<Chunk>;

export function callResults(execute: () => unknown): Results {
  return { next: async () => ({ done: true, value: await execute() }) };
}

export function streamResults(source: Chunks<unknown> | PromiseLike<Chunks<unknown>>): Results {
  const opened = Promise.resolve(source);
  // A failure to open is reported when the stream is first read.
  opened.catch(() => undefined);
  const chunks = (async function* () {
    yield* await opened;
  })();
  return { next: () => chunks.next(), cancel: () => chunks.return() };
}

export function sleepResults(ms: number): Results {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    next: () =>
      new Promise((resolve) => {
        const wait = (leftMs: number): void => {
          const stepMs = Math.min(leftMs, MAX_TIMER_MS);
          const wake = (): void =>
            leftMs > stepMs ? wait(leftMs - stepMs) : resolve({ done: true, value: null });
          timer = setTimeout(wake, stepMs);
        };
        wait(Math.max(ms, 0));
      }),
    cancel: () => clearTimeout(timer),
  };
}

/** A stream as its program reads it. Leaving the loop early cancels it. */
export async function* readChunks<Chunk>(results: Results): AsyncGenerator<Chunk, void> {
  try {
    for (let step = await results.next(); !step.done; step = await results.next()) {
      yield step.value as Chunk;
    }
  } finally {
    await results.cancel?.();
  }
}
