import type { OperationRow } from '@counterfoil/action-gates';
import type { Dialect } from './database.js';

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
