import type { Json } from '@counterfoil/canonical-json';
import { ResumeRefused } from '../errors.js';
import { covers } from '../host/grants.js';
import { recordedResults, type Reviver } from '../replay/recorded-results.js';
import { labelOf } from '../trace/check-trace.js';
import type { Crossing, Trace } from '../trace/trace.js';

/** Whether a resume issues a crossing again, instead of serving it. */
export function isOpen({ outcome }: Crossing): boolean {
  return outcome === 'pending' || outcome === 'suspended';
}

/** The deliveries to repeat: all but those of streams that start over. */
export function deliveriesToServe({ calls, deliveries }: Trace): number[] {
  const lastAfter = calls.findLast(({ parent }) => parent === undefined)?.after ?? 0;
  return deliveries.filter((seq, index) => {
    const crossing = calls[seq];
    if (!crossing || !isOpen(crossing)) return true;
    if (index >= lastAfter) return false;
    const problem = `the program made calls after reading part of ${labelOf(crossing)}, whose rest is lost`;
    throw new ResumeRefused('half-read-stream', problem, seq);
  });
}

/**
 * The children that each open crossing had, by its `seq`. Its executor will ask for them again. A
 * call that its caller marked `retryable` starts afresh, or it would meet its old errors for ever.
 */
export function childrenToServe({ calls }: Trace): Map<number, Crossing[]> {
  const children = new Map<number, Crossing[]>();
  for (const crossing of calls) {
    const siblings = crossing.parent === undefined ? [] : children.get(crossing.parent);
    siblings?.push(crossing);
    if (siblings && isOpen(crossing) && !crossing.retryable) children.set(crossing.seq, []);
  }
  return children;
}

/** The parts of a trace that its program is served. */
export function receivedIn({ input = null, calls }: Trace): Json {
  return [
    input,
    calls.map(({ response = null, detail }) => [response, detail?.headers?.flat() ?? null]),
  ];
}

export function isRetryable(crossing: Crossing, retryable: ReadonlySet<string>): boolean {
  return crossing.retryable ?? covers(retryable, crossing);
}

/** Throws if repeating `crossing`, or serving it, would be unsafe. */
export function assertResumable(
  crossing: Crossing,
  retryable: ReadonlySet<string>,
  reviver: Reviver,
): void {
  const { seq, outcome, lossy, detail } = crossing;
  if (outcome === 'pending' && !isRetryable(crossing, retryable)) {
    const problem = `${labelOf(crossing)} was in flight; list it in \`retryable\` if it is safe to repeat`;
    throw new ResumeRefused('not-retryable', problem, seq);
  }
  if (!lossy || isOpen(crossing)) return;
  // A class that was unregistered then is restored by a codec that is registered now.
  let loss = detail?.losses?.find(({ className }) => className === undefined);
  recordedResults(crossing, { ...reviver, onLoss: (found) => (loss ??= found) });
  if (!loss) return;
  const lost = loss.className ? `needs a codec for ${loss.className}` : 'could not be kept';
  throw new ResumeRefused(
    'lossy-response',
    `${loss.path} in the response of ${labelOf(crossing)} ${lost}`,
    seq,
  );
}
