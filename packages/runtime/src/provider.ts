import { QuinelingError } from '@counterfoil/qdl-compiler';
import type { Intent, Interpretation, Unresolved } from '@counterfoil/schemas';

/** A `ParseResult` whose lists may be left out. The assumptions are then those of the intent. */
type ProposedReading = Partial<Interpretation> &
  ({ status: 'supported'; intent: Intent } | { status: Unresolved['status']; intent?: undefined });

/** Something, usually a model, that reads a thought. Whatever it answers is checked again. */
export interface ProposalProvider {
  /** Pass `signal` on to your own I/O: the runtime can stop waiting, but cannot stop your work. */
  propose(
    thought: string,
    context: { signal?: AbortSignal | undefined },
  ): ProposedReading | Promise<ProposedReading>;
}

/** The provider's answer, unless `signal` aborts first. What the provider throws is passed on. */
export async function askProvider(
  provider: ProposalProvider,
  thought: string,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  if (typeof (provider as Partial<ProposalProvider> | undefined)?.propose !== 'function') {
    throw new QuinelingError('invalid-input', 'The provider needs a propose method.', {
      path: '$.provider',
    });
  }
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new QuinelingError('invalid-input', 'Pass an AbortSignal.', { path: '$.signal' });
  }
  checkNotCancelled(signal);
  let stopWaiting = (): void => undefined;
  const aborted = new Promise<void>((resolve) => (stopWaiting = () => resolve()));
  signal?.addEventListener('abort', stopWaiting);
  try {
    return await Promise.race([provider.propose(thought, { signal }), aborted]);
  } finally {
    signal?.removeEventListener('abort', stopWaiting);
    // This also replaces the error with which a provider answers the signal.
    checkNotCancelled(signal);
  }
}

/** Refuses with `cancelled` once `signal` has aborted. */
export function checkNotCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) {
    throw new QuinelingError('cancelled', 'The proposal was cancelled.', { cause: signal.reason });
  }
}
