import type {
  Change,
  CommitOutcome,
  Journal,
  JournalSnapshot,
  LogEntry,
  OperationQuery,
  StoredOperation,
} from '@counterfoil/action-gates';
import { batched } from './batcher.js';
import type { Connect, Database } from './database.js';
import { checkCount, checkKey, checkText, lengthOf } from './input.js';
import { listNewest, unindexed } from './listing.js';
import { OPERATION_CELLS, type OperationCells } from './operation-sql.js';

/** The `Journal` port over either database. */
export function sqlJournal(connect: Connect): Journal {
  const read = batched<readonly string[], JournalSnapshot>({
    run: async (requests) => readSnapshots(await connect(), requests),
  });
  const commit = batched<Change, boolean>({
    run: async (changes) => (await connect()).changeOperations(changes),
    key: ({ operation }) => operation.id,
    weight: ({ operation, events }) =>
      operation.state.length + lengthOf(events.map(({ text }) => text)),
  });

  return {
    async read(operationIds) {
      for (const id of operationIds) checkKey('operationId', id);
      return read(operationIds);
    },

    async commit(change) {
      checkChange(change);
      return outcomeOf(await commit(change));
    },

    // Never batched: a halt must not wait behind the claims that it is meant to stop.
    async appendHalt(entry) {
      checkEntry(entry);
      return outcomeOf(await (await connect()).appendHalt(entry));
    },

    list: async (query) => list(await connect(), query),
    ...logs(connect),
  };
}

function logs(connect: Connect): Pick<Journal, 'events' | 'checkpoints' | 'heads' | 'halts'> {
  const select: Database['select'] = async (query) => (await connect()).select(query);
  return {
    async events(operationIds) {
      for (const id of operationIds) checkKey('operationId', id);
      const rows = await select<[string, number, string]>(
        ({ table, among }) => `
          SELECT operation_id, sequence, text FROM ${table('events')}
          WHERE operation_id ${among(operationIds)} ORDER BY operation_id, sequence`,
      );
      return rows.map(([operationId, sequence, text]) => ({ operationId, sequence, text }));
    },

    async checkpoints(workflow, after, limit) {
      checkKey('workflow', workflow);
      checkCount('after', after);
      checkCount('limit', limit);
      const rows = await select<[number, string, string]>(
        ({ table, bind }) => `
          SELECT sequence, hash, text FROM ${table('checkpoints')}
          WHERE workflow = ${bind(workflow)} AND sequence > ${bind(after)}
          ORDER BY sequence LIMIT ${bind(limit)}`,
      );
      return rows.map(([sequence, hash, text]) => ({ sequence, hash, text }));
    },

    async heads() {
      const rows = await select<[string, number, string]>(
        ({ table }) => `SELECT workflow, sequence, hash FROM ${table('heads')}`,
      );
      return rows.map(([workflow, sequence, hash]) => ({ workflow, sequence, hash }));
    },

    async halts() {
      const rows = await select<[number, string]>(
        ({ table }) => `SELECT sequence, text FROM ${table('halts')} ORDER BY sequence`,
      );
      return rows.map(([sequence, text]) => ({ sequence, text }));
    },
  };
}

async function readSnapshots(
  database: Database,
  requests: readonly (readonly string[])[],
): Promise<JournalSnapshot[]> {
  const rows = await database.snapshot(requests.flat());
  const found = new Map<string, StoredOperation>();
  let moment: Omit<JournalSnapshot, 'operations'>;
  for (const row of rows) {
    if (row[0] !== null) {
      found.set(row[0], operationOf(row));
    } else {
      const [, sequence, , , text, , nowMs] = row;
      moment = { halt: sequence === null ? undefined : { sequence, text }, nowMs };
    }
  }
  return requests.map((ids) => ({
    operations: ids.flatMap((id) => found.get(id) ?? []),
    ...moment,
  }));
}

async function list(database: Database, query: OperationQuery): Promise<StoredOperation[]> {
  const { statuses, idPrefix, runId, before, limit } = query;
  for (const status of statuses ?? []) checkKey('status', status);
  checkKey('idPrefix', idPrefix ?? '');
  checkKey('runId', runId ?? '');
  checkCount('before', before ?? 0);
  checkCount('limit', limit);
  if (statuses?.length === 0) return [];

  const rows = await listNewest<OperationCells>(database, {
    table: 'operations',
    columns: () => OPERATION_CELLS,
    groups({ bind, among }) {
      if (runId === undefined) {
        return statuses ? [...new Set(statuses)].map((each) => [`status = ${bind(each)}`]) : [[]];
      }
      // A run has far fewer operations than a status has.
      const withStatus = statuses ? [`${unindexed('status')} ${among(statuses)}`] : [];
      return [[`run_id = ${bind(runId)}`, ...withStatus]];
    },
    idPrefix,
    before,
    limit,
  });
  return rows.map(operationOf);
}

function checkChange({ operation, events, checkpoint, haltSequence }: Change): void {
  checkKey('operationId', operation.id);
  checkKey('status', operation.status);
  checkKey('runId', operation.runId ?? '');
  checkCount('revision', operation.revision);
  checkCount('haltSequence', haltSequence ?? 0);
  checkText('state', operation.state);
  events.forEach(checkEntry);
  if (checkpoint === undefined) return;
  checkKey('workflow', checkpoint.workflow);
  checkText('checkpoint', checkpoint.text);
}

function checkEntry({ sequence, text }: LogEntry): void {
  checkCount('sequence', sequence);
  checkText('text', text);
}

function operationOf(cells: OperationCells): StoredOperation {
  const [id, revision, status, runId, state, position, writtenAtMs] = cells;
  return { id, revision, status, runId, state, position, writtenAtMs };
}

function outcomeOf(applied: boolean): CommitOutcome {
  return applied ? 'committed' : 'conflict';
}
