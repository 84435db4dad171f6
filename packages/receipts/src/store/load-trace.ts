import { messageOf, TraceError } from '../errors.js';
import { isFinished } from '../trace/check-trace.js';
import { TraceBuilder, type TraceEvent } from '../trace/trace-builder.js';
import { assertTraceShape, assertVersion } from '../trace/trace-shape.js';
import type { Trace } from '../trace/trace.js';
import type { TraceStore } from './trace-store.js';

/**
 * A stored run's trace, finished or not; `undefined` if there is no such run. Throws a `TraceError`
 * if its entries are damaged or some are gone. Replay, resume and `verifyTrace` check its digests.
 */
export async function loadTrace(store: TraceStore, runId: string): Promise<Trace | undefined> {
  // Read first, so that a run which grows meanwhile has more entries than this says, never fewer.
  const run = await store.get(runId);
  if (!run) return undefined;
  const entries = await store.entries(runId);
  try {
    const trace = fold(entries);
    assertTraceShape(trace);
    if (entries.length < run.revision || (isFinished(run) && !isFinished(trace))) {
      throw new Error('Its last entries are gone.');
    }
    if (trace.runId !== runId) throw new Error('Its entries are those of another run.');
    return isFinished(trace) ? trace : { ...trace, revision: entries.length };
  } catch (cause) {
    if (cause instanceof TraceError) throw cause;
    throw new TraceError('malformed', `Stored run ${runId} is damaged. ${messageOf(cause)}`, {
      cause,
    });
  }
}

function fold(entries: readonly string[]): Trace {
  let builder: TraceBuilder | undefined;
  for (const entry of entries) {
    for (const event of JSON.parse(entry) as TraceEvent[]) {
      if (builder) {
        builder.apply(event);
      } else if ('start' in event) {
        assertVersion(event.start.v);
        builder = new TraceBuilder(event.start);
      }
    }
  }
  if (!builder) throw new Error('Its first entry is gone.');
  return builder.build();
}
