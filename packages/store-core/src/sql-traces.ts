import { digest, type Json } from '@counterfoil/canonical-json';
import {
  DEFAULT_PAGE_SIZE,
  type NewRun,
  type RunPage,
  type RunQuery,
  type RunWrite,
  type StoredRun,
  type TraceStore,
} from '@counterfoil/receipts';
import { batched } from './batcher.js';
import type { Connect, Database, Dialect } from './database.js';
import { checkCount, checkKey, checkText, invalid, lengthOf } from './input.js';
import { listNewest } from './listing.js';
import type { RunChange } from './run-change.js';
import { storeError } from './store-error.js';

const columns = ({ nowMs }: Dialect): string => `
  position, id, runner, key, input_digest, status, revision, created_at_ms, updated_at_ms,
  lease_ends_at_ms - ${nowMs}, waiting_on, receipt, summary`;

type RunCells = [
  position: number,
  runId: string,
  runner: string,
  key: string | null,
  inputDigest: string,
  status: StoredRun['status'],
  revision: number,
  createdAtMs: number,
  updatedAtMs: number,
  leaseLeftMs: number,
  waitingOn: string | null,
  receipt: string | null,
  summary: string | null,
];

/** The `TraceStore` port over either database. */
export function sqlTraces(connect: Connect): TraceStore {
  const write = batched<RunChange, boolean>({
    run: async (changes) => (await connect()).changeRuns(changes),
    key: ({ id }) => id,
    weight: ({ entries }) => lengthOf(entries),
  });

  return {
    async create(run) {
      const change = creation(run);
      if (await write(change)) return undefined;
      const holder = await find(await connect(), 'key_digest', change.keyDigest ?? '');
      // `undefined` would tell the caller that its own run was created.
      if (holder === undefined) throw storeError('STORE_REFUSED', 'A run vanished as it was read');
      return holder;
    },

    append: async (next) => write(continuation(next)),

    async get(runId) {
      checkKey('runId', runId);
      return find(await connect(), 'id', runId);
    },

    async entries(runId) {
      checkKey('runId', runId);
      const database = await connect();
      const rows = await database.select<[string]>(
        ({ table, bind }) =>
          `SELECT text FROM ${table('entries')} WHERE run_id = ${bind(runId)} ORDER BY sequence`,
      );
      return rows.map(([text]) => text);
    },

    list: async (query = {}) => list(await connect(), query),
  };
}

function creation({ runner, key, inputDigest, ...run }: NewRun): RunChange {
  checkKey('runner', runner);
  checkText('key', key ?? '');
  checkText('inputDigest', inputDigest);
  return {
    ...continuation({ ...run, revision: 0, status: 'running' }),
    runner,
    key: key ?? null,
    // Keys come from outside, at any length, and an index entry has a limit.
    keyDigest: key === undefined ? null : digest([runner, key]),
    inputDigest,
  };
}

function continuation(write: RunWrite): RunChange {
  const { runId, revision, entries, leaseMs, status, waitingOn, receipt, summary } = write;
  checkKey('runId', runId);
  checkKey('status', status);
  checkCount('revision', revision);
  checkCount('leaseMs', Math.ceil(leaseMs));
  checkText('receipt', receipt ?? '');
  for (const entry of entries) checkText('entries', entry);
  return {
    id: runId,
    runner: null,
    key: null,
    keyDigest: null,
    inputDigest: null,
    fromRevision: revision,
    toRevision: revision + entries.length,
    leaseMs: Math.ceil(leaseMs),
    status,
    waitingOn: waitingOn === undefined ? null : JSON.stringify(waitingOn),
    receipt: receipt ?? null,
    summary: summary === undefined ? null : JSON.stringify(summary),
    entries,
  };
}

async function find(
  database: Database,
  column: 'id' | 'key_digest',
  value: string,
): Promise<StoredRun | undefined> {
  const [row] = await database.select<RunCells>(
    (tools) =>
      `SELECT ${columns(tools)} FROM ${tools.table('runs')} WHERE ${column} = ${tools.bind(value)}`,
  );
  return row && runOf(row);
}

async function list(database: Database, query: RunQuery): Promise<RunPage> {
  const { status, runner, idPrefix, lapsed, cursor, limit = DEFAULT_PAGE_SIZE } = query;
  checkKey('status', status ?? '');
  checkKey('runner', runner ?? '');
  checkKey('idPrefix', idPrefix ?? '');
  if (!Number.isSafeInteger(limit) || limit < 1) invalid('limit', 'must be a positive integer');
  if (cursor !== undefined && !/^\d{1,15}$/.test(cursor)) {
    invalid('cursor', 'must be the cursor of an earlier page');
  }

  const rows = await listNewest<RunCells>(database, {
    table: 'runs',
    columns,
    groups: ({ bind, nowMs }) => [
      [
        ...(status === undefined ? [] : [`status = ${bind(status)}`]),
        ...(runner === undefined ? [] : [`runner = ${bind(runner)}`]),
        ...(lapsed ? [`status = 'running'`, `lease_ends_at_ms <= ${nowMs}`] : []),
      ],
    ],
    idPrefix,
    before: cursor === undefined ? undefined : Number(cursor),
    // One more than asked for shows whether another page follows.
    limit: limit + 1,
  });
  const runs = rows.slice(0, limit).map(runOf);
  return rows.length > limit ? { runs, cursor: String(rows[limit - 1]?.[0]) } : { runs };
}

function runOf(cells: RunCells): StoredRun {
  const [, runId, runner, key, inputDigest, status, revision, ...rest] = cells;
  const [createdAtMs, updatedAtMs, leaseLeftMs, waitingOn, receipt, summary] = rest;
  return {
    runId,
    runner,
    ...(key !== null && { key }),
    inputDigest,
    status,
    revision,
    leased: leaseLeftMs > 0,
    createdAtMs,
    updatedAtMs,
    ...(waitingOn !== null && { waitingOn: parseCell(waitingOn, runId) }),
    ...(receipt !== null && { receipt }),
    ...(summary !== null && { summary: parseCell(summary, runId) }),
  };
}

function parseCell(text: string, runId: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch (cause) {
    const problem = `The row of run ${JSON.stringify(runId)} holds text that is not JSON`;
    throw storeError('STORE_CORRUPT', problem, { cause });
  }
}
