import { GENESIS } from '@counterfoil/action-gates';
import { sha256 } from '@counterfoil/canonical-json';
import { operationStatements, runStatements, snapshotQuery } from '@counterfoil/store-core';
import { dialectOf } from './dialect.js';
import { SCHEMA_TOO_NEW } from './failures.js';

// Each write is one call of a procedure. That makes it one round trip, during which no lock waits
// on the client, and it keeps plans cached where a transaction pooler would lose named statements.

/** The schema version that the procedures' callers were written for. */
export const VERSION = 1;

/** Its one row holds the schema's version, and its name marks the schema as a store. */
export const VERSION_TABLE = 'counterfoil_version';

/** The members of an `OperationRow` that `change_operations` takes, an array of each, in order. */
export const OPERATION_COLUMNS = {
  text: ['id', 'status', 'runId', 'state'],
  bigint: ['revision'],
} as const;

/** The same, of a `RunChange` for `change_runs`. */
export const RUN_COLUMNS = {
  text: [
    'id',
    'runner',
    'key',
    'keyDigest',
    'inputDigest',
    'status',
    'waitingOn',
    'receipt',
    'summary',
  ],
  bigint: ['fromRevision', 'toRevision', 'leaseMs'],
} as const;

/**
 * The first half of the key of every advisory lock of a schema. The second half is 0 for the lock
 * that writes share and that halts and migrations take alone, and above 0 for workflows.
 */
export function lockOf(schema: string): number {
  return Number.parseInt(sha256(`counterfoil:${schema}`).slice(0, 7), 16);
}

/** The procedures of schema version 1. */
export function firstProcedures(schema: string): string {
  return [snapshot, changeOperations, changeRuns, appendHalt]
    .map((define) => define(schema))
    .join('\n');
}

/** Plans are made once, perhaps while the tables are empty, and must suit them at any size. */
const PLANNING = Object.entries({ plan_cache_mode: 'force_generic_plan', enable_seqscan: 'off' });

function snapshot(schema: string): string {
  const dialect = dialectOf(schema);
  return `
    CREATE FUNCTION ${dialect.table('snapshot')}(ids text[])
    RETURNS TABLE (c1 text, c2 bigint, c3 text, c4 text, c5 text, c6 bigint, c7 bigint)
    ${PLANNING.map(([name, value]) => `SET ${name} = ${value}`).join(' ')}
    LANGUAGE plpgsql AS $$ BEGIN RETURN QUERY ${snapshotQuery(dialect, '= ANY(ids)')}; END $$;`;
}

/** A procedure that runs `body`, safely whatever the session's settings, and reports `applied`. */
function procedure(
  schema: string,
  parts: { name: string; parameters: string; variables?: string; lock: string; body: string },
): string {
  const { table } = dialectOf(schema);
  return `
    CREATE PROCEDURE ${table(parts.name)}(
      INOUT outcome json, known_version integer, lock_wait_ms text, ${parts.parameters}
    ) LANGUAGE plpgsql AS $$
    DECLARE
      setting text;
      applied boolean[];
      ${parts.variables ?? ''}
    BEGIN
      -- What is read after a lock must show what the lock's last holder wrote.
      IF current_setting('transaction_isolation') <> 'read committed' THEN
        COMMIT;
        SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
      END IF;
      IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
      END IF;
      setting := set_config('lock_timeout', lock_wait_ms, true);
      setting := ${parts.lock}(${lockOf(schema)}, 0);
      IF (SELECT version FROM ${table(VERSION_TABLE)}) > known_version THEN
        RAISE 'this release knows version %', known_version USING ERRCODE = '${SCHEMA_TOO_NEW}';
      END IF;
      ${PLANNING.map(([name, value]) => `setting := set_config('${name}', '${value}', true);`).join(' ')}
      ${parts.body}
      outcome := to_json(applied);
    END $$;`;
}

/** Checkpoints come grouped by workflow. `stripes` are the locks of those workflows. */
function changeOperations(schema: string): string {
  const dialect = dialectOf(schema);
  const { create, replace } = operationStatements(dialect, (name) =>
    name === 'nowMs' ? dialect.nowMs : element(name),
  );
  return procedure(schema, {
    name: 'change_operations',
    parameters: `
      ${arraysOf(OPERATION_COLUMNS)}, halt_sequences bigint[], stripes integer[],
      line_owners integer[], line_sequences bigint[], line_texts text[],
      checkpoint_owners integer[], workflows text[], checkpoint_texts text[]`,
    variables: `
      stripe integer; last_halt bigint;
      head_sequence bigint; head_hash text; has_moved boolean;`,
    lock: 'pg_advisory_xact_lock_shared',
    body: `
      FOREACH stripe IN ARRAY stripes LOOP
        setting := pg_advisory_xact_lock(${lockOf(schema)}, stripe);
      END LOOP;
      FOR i IN 1 .. cardinality(${arrayOf('id')}) LOOP
        applied[i] := false;
        IF halt_sequences[i] IS NOT NULL THEN
          IF last_halt IS NULL THEN last_halt := (${lastHalt(schema)}); END IF;
          CONTINUE WHEN halt_sequences[i] <> last_halt;
        END IF;
        IF ${element('revision')} = 1 THEN ${create}; ELSE ${replace}; END IF;
        applied[i] := FOUND;
      END LOOP;
      ${insertLines(dialect.table('events'))}
      ${extendChains(schema)}`,
  });
}

/** Reads and writes each workflow's head once, however many checkpoints a batch adds to it. */
function extendChains(schema: string): string {
  const { table } = dialectOf(schema);
  return `
    FOR i IN 1 .. cardinality(workflows) LOOP
      IF workflows[i] IS DISTINCT FROM workflows[i - 1] THEN
        SELECT sequence, hash INTO head_sequence, head_hash
        FROM ${table('heads')} WHERE workflow = workflows[i];
        IF NOT FOUND THEN
          head_sequence := ${GENESIS.sequence};
          head_hash := '${GENESIS.hash}';
        END IF;
        has_moved := false;
      END IF;
      IF applied[checkpoint_owners[i]] THEN
        head_sequence := head_sequence + 1;
        head_hash := encode(sha256(convert_to(head_hash || checkpoint_texts[i], 'UTF8')), 'hex');
        has_moved := true;
        INSERT INTO ${table('checkpoints')}
        VALUES (workflows[i], head_sequence, head_hash, checkpoint_texts[i]);
      END IF;
      IF has_moved AND workflows[i] IS DISTINCT FROM workflows[i + 1] THEN
        INSERT INTO ${table('heads')} VALUES (workflows[i], head_sequence, head_hash)
        ON CONFLICT (workflow) DO UPDATE SET sequence = head_sequence, hash = head_hash;
      END IF;
    END LOOP;`;
}

function changeRuns(schema: string): string {
  const dialect = dialectOf(schema);
  const { create, append } = runStatements(dialect, (name) =>
    name === 'nowMs' ? 'now_ms' : element(name),
  );
  return procedure(schema, {
    name: 'change_runs',
    parameters: `
      ${arraysOf(RUN_COLUMNS)}, line_owners integer[], line_sequences bigint[], line_texts text[]`,
    variables: 'now_ms bigint;',
    lock: 'pg_advisory_xact_lock_shared',
    body: `
      FOR i IN 1 .. cardinality(${arrayOf('id')}) LOOP
        now_ms := ${dialect.nowMs};
        IF ${element('runner')} IS NULL THEN ${append}; ELSE ${create}; END IF;
        applied[i] := FOUND;
      END LOOP;
      ${insertLines(dialect.table('entries'))}`,
  });
}

/** Its lock waits out every claim under way, and every later claim sees its entry. */
function appendHalt(schema: string): string {
  return procedure(schema, {
    name: 'append_halt',
    parameters: 'new_sequence bigint, new_text text',
    lock: 'pg_advisory_xact_lock',
    body: `
      INSERT INTO ${dialectOf(schema).table('halts')}
      SELECT new_sequence, new_text WHERE new_sequence = 1 + (${lastHalt(schema)});
      applied[1] := FOUND;`,
  });
}

function lastHalt(schema: string): string {
  return `SELECT coalesce(max(sequence), 0) FROM ${dialectOf(schema).table('halts')}`;
}

/** Adds to `log` the lines of each change that was applied. A line's owner is its change's index. */
function insertLines(log: string): string {
  return `
    INSERT INTO ${log} SELECT ${arrayOf('id')}[i], sequence, text
    FROM (
      SELECT unnest(line_owners) AS i, unnest(line_sequences) AS sequence, unnest(line_texts) AS text
    ) AS line WHERE applied[i];`;
}

function arraysOf(columns: Readonly<Record<string, readonly string[]>>): string {
  return Object.entries(columns)
    .flatMap(([type, names]) => names.map((name) => `${arrayOf(name)} ${type}[]`))
    .join(', ');
}

function arrayOf(member: string): string {
  return `"each ${member}"`;
}

function element(member: string): string {
  return `${arrayOf(member)}[i]`;
}
