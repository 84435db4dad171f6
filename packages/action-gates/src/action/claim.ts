import { withRetries } from '../clock.js';
import type { Context } from '../context.js';
import type { CheckpointKind, Fact } from '../operation/events.js';
import { isKnown, type View } from '../operation/ledger.js';
import { Lease } from './lease.js';

/** The write that starts the next attempt. */
export interface Claim {
  /** Facts that go in the same write, such as an approval that was given just now. */
  readonly preamble: readonly Fact[];
  readonly kind: CheckpointKind;
  readonly timeoutMs: number;
}

/**
 * Claims the next attempt, unless the operation or the halt log has changed since `view`.
 * Returns the lease, or else a newer view.
 */
export async function claim(context: Context, view: View, request: Claim): Promise<Lease | View> {
  const { clock, ledger, leaseMs, settleMs } = context;
  const token = crypto.randomUUID();
  const { lastHalt } = view;
  const started: Fact = {
    type: 'STARTED',
    attempt: (view.state?.attempt ?? 0) + 1,
    claim: token,
    leaseMs,
    settleMs,
    deadline: ledger.nowMs(view) + request.timeoutMs,
    haltLog: lastHalt && { sequence: lastHalt.sequence, hash: lastHalt.hash },
  };
  const isOurs = ({ state }: View): boolean => state?.lease?.claim === token;

  const sentAtMs = clock.elapsedMs();
  let seen: View;
  try {
    const written = await ledger.append(view, [...request.preamble, started], request.kind);
    seen = written ?? (await ledger.load(view.operationId));
  } catch (error) {
    // The write may have landed and only its reply been lost.
    seen = await withRetries(clock, () => ledger.load(view.operationId)).catch(() => view);
    if (!isOurs(seen)) throw error;
  }
  return isKnown(seen) && isOurs(seen) ? new Lease(context, seen, sentAtMs) : seen;
}
