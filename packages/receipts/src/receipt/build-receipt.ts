import { canonicalize } from '@counterfoil/canonical-json';
import { ReceiptError } from '../errors.js';
import { assertFinished } from '../trace/check-trace.js';
import { crossingDigest } from '../trace/digests.js';
import type { Trace } from '../trace/trace.js';

export const RECEIPT_VERSION = 1;

/** A small statement of which run did something, to store beside what it did. */
export interface Receipt {
  readonly v: typeof RECEIPT_VERSION;
  readonly runId: string;
  /** The trace's fingerprint. */
  readonly fp: string;
  readonly seal: string;
  /** When the run started. */
  readonly at: string;
  readonly runner: string;
  /** The first 64 crossings, each as `capability.name#` and 8 hex digits of its digest. */
  readonly calls: readonly string[];
  /** How many crossings follow those, if any do. */
  readonly moreCalls?: number;
}

export const CORE_FIELDS = [
  'v',
  'runId',
  'fp',
  'seal',
  'at',
  'runner',
  'calls',
  'moreCalls',
] as const;

const LISTED_CALLS = 64;

/** The receipt of a finished run. `extra` must be JSON, and cannot name a core field. */
export function buildReceipt<Extra extends object = object>(
  { trace }: { readonly trace: Trace },
  extra?: Extra,
): Receipt & Extra {
  assertFinished(trace);
  const added = JSON.parse(canonicalize(extra ?? {})) as Extra;
  const taken = CORE_FIELDS.find((field) => Object.hasOwn(added, field));
  if (taken !== undefined) {
    throw new ReceiptError('invalid-receipt', `\`${taken}\` is a core field; use another name.`, {
      path: `$.${taken}`,
    });
  }
  const { runId, fingerprint: fp, seal, startedAt: at, runner } = trace;
  const calls = trace.calls
    .slice(0, LISTED_CALLS)
    .map((call) => `${call.capability}.${call.name}#${crossingDigest(call).slice(0, 8)}`);
  const moreCalls = trace.calls.length - calls.length;
  return {
    v: RECEIPT_VERSION,
    runId,
    fp,
    seal,
    at,
    runner,
    calls,
    ...(moreCalls > 0 && { moreCalls }),
    ...added,
  };
}
