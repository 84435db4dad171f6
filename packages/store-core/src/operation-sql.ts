import type { OperationRow } from '@counterfoil/action-gates';
import type { Dialect } from './database.js';

/** The columns that make `OperationCells`. */
export const OPERATION_CELLS = 'id, revision, status, run_id, state, position, written_at_ms';

export type OperationCells = [string, number, string, string | null, string, number, number];

/** The last halt entry and the time, laid over the columns of an operation. */
type MomentCells = [null, haltSequence: number | null, null, null, halt: string, null, now: number];

/** A row of `snapshotQuery`. */
export type SnapshotCells = OperationCells | MomentCells;

/** All that an action reads, in one statement: the operations `among` some ids, and one moment. */
export function snapshotQuery({ table, nowMs }: Dialect, among: string): string {
  const lastHalt = `FROM ${table('halts')} ORDER BY sequence DESC LIMIT 1`;
  return `
    SELECT ${OPERATION_CELLS} FROM ${table('operations')} WHERE id ${among}
    UNION ALL
    SELECT NULL, (SELECT sequence ${lastHalt}), NULL, NULL, (SELECT text ${lastHalt}), NULL, ${nowMs}`;
}

/** The statements that write an operation's row. Each changes one row, or none on a conflict. */
export function operationStatements(
  { table }: Dialect,
  value: (name: keyof OperationRow | 'nowMs') => string,
): { create: string; replace: string } {
  return {
    create: `
      INSERT INTO ${table('operations')} (id, revision, status, run_id, state, written_at_ms)
      VALUES (${value('id')}, ${value('revision')}, ${value('status')}, ${value('runId')},
        ${value('state')}, ${value('nowMs')})
      ON CONFLICT (id) DO NOTHING`,
    replace: `
      UPDATE ${table('operations')}
      SET revision = ${value('revision')}, status = ${value('status')}, run_id = ${value('runId')},
        state = ${value('state')}, written_at_ms = ${value('nowMs')}
      WHERE id = ${value('id')} AND revision = ${value('revision')} - 1`,
  };
}
