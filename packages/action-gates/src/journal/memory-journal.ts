import { extendChain, GENESIS } from './chain.js';
import type {
  Change,
  CommitOutcome,
  Journal,
  LogEntry,
  OperationQuery,
  StoredCheckpoint,
  StoredEvent,
  StoredOperation,
} from './journal.js';

/** A journal that lasts as long as the process, for tests. It protects nothing across a restart. */
export function memoryJournal(): Journal {
  const positions = new Map<string, number>();
  const rows: StoredOperation[] = [];
  const events = new Map<string, StoredEvent[]>();
  const chains = new Map<string, StoredCheckpoint[]>();
  const halts: LogEntry[] = [];

  const find = (id: string): StoredOperation | undefined => rows[(positions.get(id) ?? 0) - 1];

  function commit(change: Change): CommitOutcome {
    const { operation, checkpoint, haltSequence = halts.length } = change;
    const { id } = operation;
    const stored = find(id);
    if (operation.revision !== (stored?.revision ?? 0) + 1) return 'conflict';
    if (haltSequence !== halts.length) return 'conflict';

    const position = stored?.position ?? rows.length + 1;
    positions.set(id, position);
    rows[position - 1] = { ...operation, position, writtenAtMs: Date.now() };
    logOf(events, id).push(...change.events.map((event) => ({ operationId: id, ...event })));
    if (checkpoint) {
      const chain = logOf(chains, checkpoint.workflow);
      chain.push({
        ...extendChain(chain.at(-1) ?? GENESIS, checkpoint.text),
        text: checkpoint.text,
      });
    }
    return 'committed';
  }

  function appendHalt(entry: LogEntry): CommitOutcome {
    if (entry.sequence !== halts.length + 1) return 'conflict';
    halts.push(entry);
    return 'committed';
  }

  return {
    read: (ids) =>
      Promise.resolve({
        operations: ids.flatMap((id) => find(id) ?? []),
        halt: halts.at(-1),
        nowMs: Date.now(),
      }),
    commit: (change) => Promise.resolve(commit(change)),
    appendHalt: (entry) => Promise.resolve(appendHalt(entry)),
    list: (query) => Promise.resolve(select(rows, query)),
    events: (ids) => Promise.resolve(ids.flatMap((id) => events.get(id) ?? [])),
    checkpoints: (workflow, after, limit) =>
      Promise.resolve(chains.get(workflow)?.slice(after, after + limit) ?? []),
    heads: () =>
      Promise.resolve(
        Array.from(chains, ([workflow, chain]) => {
          const { sequence, hash } = chain.at(-1) ?? GENESIS;
          return { workflow, sequence, hash };
        }),
      ),
    halts: () => Promise.resolve([...halts]),
  };
}

function logOf<Entry>(logs: Map<string, Entry[]>, key: string): Entry[] {
  const log = logs.get(key) ?? [];
  logs.set(key, log);
  return log;
}

function select(rows: readonly StoredOperation[], query: OperationQuery): StoredOperation[] {
  const { statuses, idPrefix = '', runId, before = Infinity, limit } = query;
  const found: StoredOperation[] = [];
  for (let at = Math.min(rows.length, before - 1) - 1; at >= 0 && found.length < limit; at--) {
    const row = rows[at];
    if (!row?.id.startsWith(idPrefix)) continue;
    if (statuses && !statuses.includes(row.status)) continue;
    if (runId === undefined || row.runId === runId) found.push(row);
  }
  return found;
}
