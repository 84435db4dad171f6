import type { RunQuery, RunWrite, StoredRun, TraceStore } from './trace-store.js';
import { DEFAULT_PAGE_SIZE } from './trace-store.js';

interface Row {
  readonly identity: Pick<StoredRun, 'runId' | 'runner' | 'key' | 'inputDigest' | 'createdAtMs'>;
  readonly entries: string[];
  state: Pick<RunWrite, 'status' | 'waitingOn' | 'receipt' | 'summary'>;
  updatedAtMs: number;
  leaseEndsAtMs: number;
}

/** A `TraceStore` that lasts as long as the process: for tests, and for browsers. */
export function memoryTraceStore(): TraceStore {
  const rows: Row[] = [];
  const byId = new Map<string, Row>();
  const byKey = new Map<string, Row>();

  return {
    create({ entries, leaseMs, ...run }) {
      const key = JSON.stringify([run.runner, run.key]);
      const existing = byKey.get(key);
      if (existing) return Promise.resolve(recordOf(existing));
      const now = Date.now();
      const row: Row = {
        identity: { ...run, createdAtMs: now },
        entries: [...entries],
        state: { status: 'running' },
        updatedAtMs: now,
        leaseEndsAtMs: now + leaseMs,
      };
      rows.push(row);
      byId.set(run.runId, row);
      if (run.key !== undefined) byKey.set(key, row);
      return Promise.resolve(undefined);
    },

    append({ runId, revision, entries, leaseMs, ...state }) {
      const row = byId.get(runId);
      if (row?.entries.length !== revision) return Promise.resolve(false);
      for (const entry of entries) row.entries.push(entry);
      row.state = copy(state);
      row.updatedAtMs = Date.now();
      row.leaseEndsAtMs = row.updatedAtMs + leaseMs;
      return Promise.resolve(true);
    },

    get(runId) {
      const row = byId.get(runId);
      return Promise.resolve(row && recordOf(row));
    },

    entries: (runId) => Promise.resolve([...(byId.get(runId)?.entries ?? [])]),

    list(query = {}) {
      const runs: StoredRun[] = [];
      for (let index = Number(query.cursor ?? rows.length - 1); index >= 0; index--) {
        const row = rows[index];
        if (row === undefined) break;
        if (!passes(row, query)) continue;
        if (runs.length === (query.limit ?? DEFAULT_PAGE_SIZE)) {
          return Promise.resolve({ runs, cursor: String(index) });
        }
        runs.push(recordOf(row));
      }
      return Promise.resolve({ runs });
    },
  };
}

function passes(row: Row, query: RunQuery): boolean {
  const { identity, state } = row;
  return (
    state.status === (query.status ?? state.status) &&
    identity.runner === (query.runner ?? identity.runner) &&
    identity.runId.startsWith(query.idPrefix ?? '') &&
    (!query.lapsed || (state.status === 'running' && !isLeased(row)))
  );
}

function isLeased(row: Row): boolean {
  return row.leaseEndsAtMs > Date.now();
}

function recordOf(row: Row): StoredRun {
  const { identity, state, entries, updatedAtMs } = row;
  return copy({
    ...identity,
    ...state,
    revision: entries.length,
    leased: isLeased(row),
    updatedAtMs,
  });
}

/** Through text, as a database would: nothing is shared, and `undefined` members go. */
function copy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
