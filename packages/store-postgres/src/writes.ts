import { crc32 } from 'node:zlib';
import type { Change, LogEntry } from '@counterfoil/action-gates';
import type { Database, RunChange } from '@counterfoil/store-core';
import { OPERATION_COLUMNS, RUN_COLUMNS, VERSION } from './procedures.js';
import type { Parameter, Server, ServerSettings } from './server.js';
import { textArray } from './text-array.js';

/**
 * Workflows share this many locks, which bounds how many one batch can take. All workers must agree
 * on a workflow's lock, so `stripeOf` can change only with the schema's version.
 */
const STRIPES = 64;

const stripeOf = (workflow: string): number => 1 + (crc32(workflow) % STRIPES);

/** The writes of a `Database`, as calls of its procedures. */
export function writes(
  server: Server,
  { schema, timeoutMs }: ServerSettings,
): Pick<Database, 'changeOperations' | 'changeRuns' | 'appendHalt'> {
  // The server gives up first, so a write that met a lock is known not to have been applied.
  const lockWaitMs = Math.ceil(timeoutMs / 2);

  async function call(procedure: string, values: readonly Parameter[]): Promise<boolean[]> {
    const placeholders = values.map((_, index) => `$${index + 1}`).join(', ');
    const sql = `CALL "${schema}".${procedure}(NULL, ${VERSION}, '${lockWaitMs}', ${placeholders})`;
    const [row] = await server.query<[string]>(sql, values);
    return JSON.parse(row?.[0] ?? '') as boolean[];
  }

  return {
    changeOperations: inLockOrder(
      ({ operation }) => operation.id,
      (changes) => call('change_operations', operationArrays(changes)),
    ),
    changeRuns: inLockOrder(
      // New runs go first: one can wait on the run that holds its key, whatever that run's id.
      ({ id, runner, keyDigest }) => (runner === null ? `1${id}` : `0${keyDigest ?? id}`),
      (changes) => call('change_runs', runArrays(changes)),
    ),
    appendHalt: async ({ sequence, text }) =>
      (await call('append_halt', [sequence, text])).includes(true),
  };
}

/** Has `apply` see changes sorted by `rowOf`. Workers that lock rows in one order cannot deadlock. */
function inLockOrder<Item>(
  rowOf: (change: Item) => string,
  apply: (sorted: readonly Item[]) => Promise<boolean[]>,
): (changes: readonly Item[]) => Promise<boolean[]> {
  return async (changes) => {
    const sorted = sortedBy(changes, rowOf);
    const applied = await apply(sorted);
    const winners = new Set(sorted.filter((_, index) => applied[index]));
    return changes.map((change) => winners.has(change));
  };
}

function operationArrays(changes: readonly Change[]): Parameter[] {
  const checkpoints = sortedBy(
    changes.flatMap(({ checkpoint }, index) =>
      checkpoint ? { owner: index + 1, ...checkpoint } : [],
    ),
    ({ workflow }) => workflow,
  );
  const workflows = checkpoints.map(({ workflow }) => workflow);
  return [
    ...memberArrays(
      changes.map(({ operation }) => operation),
      OPERATION_COLUMNS,
    ),
    changes.map(({ haltSequence }) => haltSequence ?? null),
    [...new Set(workflows)].map(stripeOf).sort((a, b) => a - b),
    ...lineArrays(changes.map(({ events }) => events)),
    checkpoints.map(({ owner }) => owner),
    textArray(workflows),
    textArray(checkpoints.map(({ text }) => text)),
  ];
}

function runArrays(changes: readonly RunChange[]): Parameter[] {
  const logs = changes.map(({ fromRevision, entries }) =>
    entries.map((text, index) => ({ sequence: fromRevision + index + 1, text })),
  );
  return [...memberArrays(changes, RUN_COLUMNS), ...lineArrays(logs)];
}

function memberArrays<Text extends string, Integer extends string>(
  rows: readonly NoInfer<Record<Text, string | null> & Record<Integer, number>>[],
  columns: { readonly text: readonly Text[]; readonly bigint: readonly Integer[] },
): Parameter[] {
  return [
    ...columns.text.map((name) =>
      textArray(rows.map((row: Record<Text, string | null>) => row[name])),
    ),
    ...columns.bigint.map((name) => rows.map((row: Record<Integer, number>) => row[name])),
  ];
}

/** The owners, sequences and texts of the lines that each change adds to its log. */
function lineArrays(logs: readonly (readonly LogEntry[])[]): Parameter[] {
  const lines = logs.flat();
  return [
    logs.flatMap((log, index) => log.map(() => index + 1)),
    lines.map(({ sequence }) => sequence),
    textArray(lines.map(({ text }) => text)),
  ];
}

function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return items.toSorted((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}
