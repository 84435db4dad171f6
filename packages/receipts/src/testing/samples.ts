import assert from 'node:assert/strict';
import type { NewRun, RunWrite, StoredRun, TraceStore } from '../store/trace-store.js';

/** Checks of an empty store, by the behaviour that each shows. */
export type Cases = Record<string, (store: TraceStore) => Promise<void>>;

const HOUR_MS = 3_600_000;

export function newRun(runId: string, changes: Partial<NewRun> = {}): NewRun {
  return {
    runId,
    runner: 'refund',
    inputDigest: 'a'.repeat(64),
    entries: ['first'],
    leaseMs: HOUR_MS,
    ...changes,
  };
}

export function write(runId: string, changes: Partial<RunWrite> = {}): RunWrite {
  return { runId, revision: 1, entries: ['next'], leaseMs: HOUR_MS, status: 'running', ...changes };
}

export async function recordOf(store: TraceStore, runId: string): Promise<StoredRun> {
  const run = await store.get(runId);
  assert.ok(run, `The store has no run ${runId}.`);
  return run;
}
