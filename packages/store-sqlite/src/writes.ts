import {
  extendChain,
  GENESIS,
  type ChainHead,
  type Change,
  type LogEntry,
} from '@counterfoil/action-gates';
import { operationStatements, runStatements, type RunChange } from '@counterfoil/store-core';
import type { Connection } from './connection.js';
import { dialect } from './schema.js';

// Each of these runs inside a transaction that holds the file's only write lock.

const NOW = `SELECT ${dialect.nowMs}`;
const LAST_HALT = 'SELECT coalesce(max(sequence), 0) FROM halts';
const RUN = runStatements(dialect, (name) => `:${name}`);

// Bound by position, which the driver does much faster than by name.
const POSITIONS = { id: 1, revision: 2, status: 3, runId: 4, state: 5, nowMs: 6 };
const OPERATION = operationStatements(dialect, (name) => `?${POSITIONS[name]}`);

export function changeOperations(connection: Connection, changes: readonly Change[]): boolean[] {
  const nowMs = connection.integer(NOW);
  const lastHalt = connection.integer(LAST_HALT);
  const heads = new Map<string, ChainHead>();

  const applied = changes.map(({ operation, events, checkpoint, haltSequence = lastHalt }) => {
    const { id, revision, status, runId, state } = operation;
    if (haltSequence !== lastHalt) return false;
    const write = revision === 1 ? OPERATION.create : OPERATION.replace;
    if (!connection.run(write, id, revision, status, runId, state, nowMs)) return false;
    for (const { sequence, text } of events) {
      connection.run('INSERT INTO events VALUES (?, ?, ?)', id, sequence, text);
    }
    if (checkpoint) {
      const { workflow, text } = checkpoint;
      const head = extendChain(heads.get(workflow) ?? storedHead(connection, workflow), text);
      const { sequence, hash } = head;
      connection.run('INSERT INTO checkpoints VALUES (?, ?, ?, ?)', workflow, sequence, hash, text);
      heads.set(workflow, head);
    }
    return true;
  });

  for (const [workflow, { sequence, hash }] of heads) {
    connection.run('REPLACE INTO heads VALUES (?, ?, ?)', workflow, sequence, hash);
  }
  return applied;
}

export function changeRuns(connection: Connection, changes: readonly RunChange[]): boolean[] {
  const nowMs = connection.integer(NOW);
  return changes.map(({ entries, ...row }) => {
    const write = row.runner === null ? RUN.append : RUN.create;
    if (!connection.run(write, { ...row, nowMs })) return false;
    let sequence = row.fromRevision;
    for (const text of entries) {
      connection.run('INSERT INTO entries VALUES (?, ?, ?)', row.id, ++sequence, text);
    }
    return true;
  });
}

export function appendHalt(connection: Connection, { sequence, text }: LogEntry): boolean {
  return (
    sequence === connection.integer(LAST_HALT) + 1 &&
    connection.run('INSERT INTO halts VALUES (?, ?)', sequence, text)
  );
}

function storedHead(connection: Connection, workflow: string): ChainHead {
  const query = 'SELECT sequence, hash FROM heads WHERE workflow = ?';
  const [row] = connection.all<[number, string]>(query, workflow);
  return row ? { sequence: row[0], hash: row[1] } : GENESIS;
}
