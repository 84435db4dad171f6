import { digest } from '@counterfoil/canonical-json';
import type { Crossing, Trace } from './trace.js';

/** A trace before its two digests are known. */
export type UnsealedTrace = Omit<Trace, 'fingerprint' | 'seal'>;

/** The digest of what a crossing asked and what came of it. */
export function crossingDigest(crossing: Crossing): string {
  const { kind, capability, name, parent, argsDigest, outcome, responseDigest } = crossing;
  return digest([
    kind,
    capability,
    name,
    parent !== undefined,
    argsDigest,
    outcome,
    responseDigest,
  ]);
}

/** The fingerprint and the seal. Bodies stand in by the digests that the trace claims for them. */
export function digestsOf(trace: UnsealedTrace): Pick<Trace, 'fingerprint' | 'seal'> {
  const { v, runner, subject, grants, inputDigest, status, outputDigest, calls } = trace;
  const overlapAt = firstOverlap(trace);
  const ordered: string[] = [];
  const unordered: string[] = [];
  const sealed = calls.map((crossing) => {
    const { seq, parent, after, inTurn, atMs, ms, lossy, retryable, detailDigest } = crossing;
    const own = crossingDigest(crossing);
    const isOrdered = seq < overlapAt && parent === undefined;
    (isOrdered ? ordered : unordered).push(own);
    return [
      // The fingerprint already holds an ordered crossing in its place.
      isOrdered ? null : own,
      parent ?? null,
      after,
      inTurn,
      atMs,
      ms,
      lossy ?? false,
      retryable ?? false,
      detailDigest ?? null,
    ];
  });
  unordered.sort();
  const fingerprint = digest({
    v,
    runner,
    subject,
    grants,
    inputDigest,
    ordered,
    unordered,
    status,
    outputDigest,
  });
  const { runId, startedAt, version, keepArgs, deliveries, ms, endsInTurn } = trace;
  return {
    fingerprint,
    seal: digest({
      fingerprint,
      runId,
      startedAt,
      version,
      keepArgs,
      calls: sealed,
      deliveries,
      ms,
      endsInTurn,
    }),
  };
}

/**
 * The `seq` of the first crossing that the program issued while it waited on another. From there
 * on, the order of issue depends on timing.
 */
export function firstOverlap({ calls, deliveries }: Pick<Trace, 'calls' | 'deliveries'>): number {
  const doneAfter = new Array<number>(calls.length).fill(Infinity);
  deliveries.forEach((seq, index) => (doneAfter[seq] = index + 1));
  let busyUntil = 0;
  for (const { seq, kind, parent, after } of calls) {
    if (parent !== undefined) continue;
    if (after < busyUntil) return seq;
    if (kind !== 'read') busyUntil = doneAfter[seq] ?? Infinity;
  }
  return calls.length;
}
