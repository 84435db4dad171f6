import type { Dialect } from './database.js';

/** A write to a run: the one that creates it, or a later one. */
export interface RunChange {
  readonly id: string;
  /** This and the next three are `null` in all but the write that creates the run. */
  readonly runner: string | null;
  readonly key: string | null;
  readonly keyDigest: string | null;
  readonly inputDigest: string | null;
  /** How many entries the run has before this write, and after it. */
  readonly fromRevision: number;
  readonly toRevision: number;
  readonly leaseMs: number;
  readonly status: string;
  readonly waitingOn: string | null;
  readonly receipt: string | null;
  readonly summary: string | null;
  readonly entries: readonly string[];
}

/** What the statements of `runStatements` refer to. */
type RunValue = Exclude<keyof RunChange, 'entries'> | 'nowMs';

/** The statements that write a run's row. Each changes one row, or none if its condition fails. */
export function runStatements(
  { table }: Dialect,
  value: (name: RunValue) => string,
): { create: string; append: string } {
  const leaseEnd = `${value('nowMs')} + ${value('leaseMs')}`;
  return {
    create: `
      INSERT INTO ${table('runs')} (id, runner, key, key_digest, input_digest, status, revision,
        created_at_ms, updated_at_ms, lease_ends_at_ms)
      VALUES (${value('id')}, ${value('runner')}, ${value('key')}, ${value('keyDigest')},
        ${value('inputDigest')}, ${value('status')}, ${value('toRevision')},
        ${value('nowMs')}, ${value('nowMs')}, ${leaseEnd})
      ON CONFLICT (key_digest) WHERE key_digest IS NOT NULL DO NOTHING`,
    append: `
      UPDATE ${table('runs')}
      SET revision = ${value('toRevision')}, status = ${value('status')},
        waiting_on = ${value('waitingOn')}, receipt = ${value('receipt')},
        summary = ${value('summary')}, updated_at_ms = ${value('nowMs')},
        lease_ends_at_ms = ${leaseEnd}
      WHERE id = ${value('id')} AND revision = ${value('fromRevision')}`,
  };
}
