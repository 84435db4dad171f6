import {
  extendChain,
  GENESIS,
  type ChainHead,
  type Change,
  type LogEntry,
} from '@counterfoil/action-gates';
import { runStatements, type RunChange } from '@counterfoil/store-core';
import type { Connection } from './connection.js';
import { dialect } from './schema.js';

// Each of these runs inside a transaction that holds the file's only write lock.

const NOW = `SELECT ${dialect.nowMs}`;
const LAST_HALT = 'SELECT coalesce(max(sequence), 0) FROM halts';
const RUN = runStatements(dialect, (name) => `:${name}`);

const INSERT_OPERATION = `
  INSERT INTO operations (id, revision, status, run_id, state, written_at_ms)
  VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO NOTHING`;

const UPDATE_OPERATION = `
  UPDATE operations SET revision = ?2, status = ?3, run_id = ?4, state = ?5, written_at_ms = ?6
  WHERE id = ?1 AND revision = ?2 - 1`;

export function changeOperations(connection: Connection, changes: readonly Change[]): boolean[] {
  const nowMs = connection.integer(NOW);
  const lastHalt = connection.integer(LAST_HALT);
  const heads = new Map<string, ChainHead>();

  const applied = changes.map(({ operation, events, checkpoint, haltSequence = lastHalt }) => {
    const { id, revision, status, runId, state } = operation;
    if (haltSequence !== lastHalt) return false;
    const write = revision === 1 ? INSERT_OPERATION : UPDATE_OPERATION;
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
