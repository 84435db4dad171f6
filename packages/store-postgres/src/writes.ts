import type { Change } from '@counterfoil/action-gates';
import type { Database, RunChange } from '@counterfoil/store-core';
import { RUN_COLUMNS, VERSION } from './procedures.js';
import type { Parameter, Server, ServerSettings } from './server.js';
import { textArray } from './text-array.js';

/** A line of a log: whose it is, its sequence and its text. */
type Line = readonly [id: string, sequence: number, text: string];

/** The writes of a `Database`, as calls of its procedures. */
export function writes(
  server: Server,
  { schema, timeoutMs }: ServerSettings,
): Pick<Database, 'changeOperations' | 'changeRuns' | 'appendHalt'> {
  // The server gives up first, so a write that met a lock is known not to have been applied.
  const lockWaitMs = Math.ceil(timeoutMs / 2);

  async function call(procedure: string, values: readonly Parameter[]): Promise<unknown> {
    const placeholders = values.map((_, index) => `$${index + 1}`).join(', ');
    const sql = `CALL "${schema}".${procedure}(NULL, ${VERSION}, '${lockWaitMs}', ${placeholders})`;
    const [row] = await server.query<[string]>(sql, values);
    return JSON.parse(row?.[0] ?? '');
  }

  return {
    async changeOperations(changes) {
      const written = new Set(
        (await call('change_operations', operationColumns(changes))) as string[],
      );
      return changes.map(({ operation }) => written.has(operation.id));
    },
    async changeRuns(changes) {
      const written = new Set((await call('change_runs', runColumns(changes))) as string[]);
      return changes.map(({ id }) => written.has(id));
    },
    appendHalt: async ({ sequence, text }) =>
      (await call('append_halt', [sequence, text])) === true,
  };
}

function operationColumns(changes: readonly Change[]): Parameter[] {
  const events = changes.flatMap(({ operation, events }) =>
    events.map(({ sequence, text }): Line => [operation.id, sequence, text]),
  );
  return [
    textArray(changes.map(({ operation }) => operation.id)),
    changes.map(({ operation }) => operation.revision),
    textArray(changes.map(({ operation }) => operation.status)),
    textArray(changes.map(({ operation }) => operation.runId)),
    textArray(changes.map(({ operation }) => operation.state)),
    changes.map(({ haltSequence }) => haltSequence ?? null),
    textArray(changes.map(({ checkpoint }) => checkpoint?.workflow ?? null)),
    textArray(changes.map(({ checkpoint }) => checkpoint?.text ?? null)),
    ...lineColumns(events),
  ];
}

function runColumns(changes: readonly RunChange[]): Parameter[] {
  const entries = changes.flatMap(({ id, fromRevision, entries }) =>
    entries.map((text, index): Line => [id, fromRevision + index + 1, text]),
  );
  return [
    ...RUN_COLUMNS.text.map((name) => textArray(changes.map((change) => change[name]))),
    ...RUN_COLUMNS.bigint.map((name) => changes.map((change) => change[name])),
    ...lineColumns(entries),
  ];
}

function lineColumns(lines: readonly Line[]): Parameter[] {
  return [
    textArray(lines.map(([id]) => id)),
    lines.map(([, sequence]) => sequence),
    textArray(lines.map(([, , text]) => text)),
  ];
}
