import { GENESIS } from '@counterfoil/action-gates';
import { sha256 } from '@counterfoil/canonical-json';
import { runStatements } from '@counterfoil/store-core';
import { dialectOf } from './dialect.js';
import { SCHEMA_TOO_NEW } from './failures.js';

// Each write is one call of a procedure. That makes it one round trip, during which no lock waits
// on the client, and it keeps plans cached where a transaction pooler would lose named statements.

/** The schema version that the procedures' callers were written for. */
export const VERSION = 1;

/** Its one row holds the schema's version, and its name marks the schema as a store. */
export const VERSION_TABLE = 'counterfoil_version';

/** Workflows share this many locks, which bounds how many one batch can take. */
const WORKFLOW_LOCKS = 64;

/** The members of a `RunChange` that `change_runs` takes, an array of each, in this order. */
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
  return [chainAggregate, changeOperations, changeRuns, appendHalt]
    .map((define) => define(schema))
    .join('\n');
}

/** A procedure that runs `body`, safely whatever the session's settings, and sets `applied`. */
function procedure(
  schema: string,
  parts: { name: string; parameters: string; variables?: string; lock: string; body: string },
): string {
  const { table } = dialectOf(schema);
  return `
    CREATE PROCEDURE ${table(parts.name)}(
      INOUT applied text, known_version integer, lock_wait_ms text, ${parts.parameters}
    ) LANGUAGE plpgsql AS $$
    DECLARE
      setting text;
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
      -- Plans are made once, perhaps while the tables are empty, and must suit them at any size.
      setting := set_config('plan_cache_mode', 'force_generic_plan', true);
      setting := set_config('enable_seqscan', 'off', true);
      ${parts.body}
    END $$;`;
}

/** Over a window, `chain(head, text)` gives each text's hash in a chain that starts at `head`. */
function chainAggregate(schema: string): string {
  const { table } = dialectOf(schema);
  return `
    CREATE FUNCTION ${table('extend_chain')}(previous text, head text, entry text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE AS $$
    BEGIN
      RETURN encode(sha256(convert_to(coalesce(previous, head) || entry, 'UTF8')), 'hex');
    END $$;
    CREATE AGGREGATE ${table('chain')}(text, text) (SFUNC = ${table('extend_chain')}, STYPE = text);`;
}

/** Locks are always taken in one order (workflows, then operations by id), so none deadlock. */
function changeOperations(schema: string): string {
  const { table, nowMs } = dialectOf(schema);
  return procedure(schema, {
    name: 'change_operations',
    parameters: `
      ids text[], revisions bigint[], statuses text[], run_ids text[], states text[],
      halt_sequences bigint[], workflows text[], checkpoint_texts text[],
      event_ids text[], event_sequences bigint[], event_texts text[]`,
    lock: 'pg_advisory_xact_lock_shared',
    body: `
      PERFORM pg_advisory_xact_lock(${lockOf(schema)}, stripe) FROM (
        SELECT DISTINCT 1 + (hashtext(workflow) & ${WORKFLOW_LOCKS - 1}) AS stripe
        FROM unnest(workflows) AS workflow WHERE workflow IS NOT NULL ORDER BY stripe
      ) AS stripes;

      WITH written AS (
        INSERT INTO ${table('operations')} AS stored (id, revision, status, run_id, state, written_at_ms)
        SELECT id, revision, status, run_id, state, ${nowMs}
        FROM unnest(ids, revisions, statuses, run_ids, states, halt_sequences)
          AS change (id, revision, status, run_id, state, halt_sequence)
        WHERE (revision = 1 OR (SELECT true FROM ${table('operations')} WHERE id = change.id))
          AND (halt_sequence IS NULL OR halt_sequence = (${lastHalt(schema)}))
        ORDER BY id COLLATE "C"
        ON CONFLICT (id) DO UPDATE
        SET revision = excluded.revision, status = excluded.status, run_id = excluded.run_id,
          state = excluded.state, written_at_ms = ${nowMs}
        WHERE stored.revision = excluded.revision - 1
        RETURNING id
      ), logged AS (
        INSERT INTO ${table('events')}
        SELECT * FROM unnest(event_ids, event_sequences, event_texts) AS event (id, sequence, text)
        WHERE id IN (SELECT id FROM written)
      ), linked AS (
        INSERT INTO ${table('checkpoints')}
        SELECT workflow, coalesce(head.sequence, 0) + row_number() OVER links,
          ${table('chain')}(coalesce(head.hash, '${GENESIS.hash}'), text) OVER links, text
        FROM unnest(ids, workflows, checkpoint_texts) WITH ORDINALITY AS change (id, workflow, text, n)
        LEFT JOIN LATERAL (
          SELECT sequence, hash FROM ${table('heads')} WHERE workflow = change.workflow LIMIT 1
        ) AS head ON true
        WHERE workflow IS NOT NULL AND id IN (SELECT id FROM written)
        WINDOW links AS (PARTITION BY workflow COLLATE "C" ORDER BY n ROWS UNBOUNDED PRECEDING)
        RETURNING workflow, sequence, hash
      ), moved AS (
        INSERT INTO ${table('heads')}
        SELECT DISTINCT ON (workflow) * FROM linked ORDER BY workflow, sequence DESC
        ON CONFLICT (workflow) DO UPDATE SET sequence = excluded.sequence, hash = excluded.hash
      )
      SELECT coalesce(json_agg(id), '[]') INTO applied FROM written;`,
  });
}

/** New runs go first, by key, and then the others, by id, so that batches do not deadlock. */
function changeRuns(schema: string): string {
  const dialect = dialectOf(schema);
  const { create, append } = runStatements(dialect, (name) =>
    name === 'nowMs' ? 'now_ms' : `change."${name}"`,
  );
  const columns = Object.entries(RUN_COLUMNS).flatMap(([type, names]) =>
    names.map((name) => ({ name: `"${name}"`, array: `"each ${name}"`, type })),
  );
  return procedure(schema, {
    name: 'change_runs',
    parameters: `
      ${columns.map(({ array, type }) => `${array} ${type}[]`).join(', ')},
      entry_ids text[], entry_sequences bigint[], entry_texts text[]`,
    variables: `change record; now_ms bigint; written text[] := '{}';`,
    lock: 'pg_advisory_xact_lock_shared',
    body: `
      FOR change IN
        SELECT * FROM unnest(${columns.map(({ array }) => array).join(', ')})
          AS changes (${columns.map(({ name }) => name).join(', ')})
        ORDER BY runner IS NULL, "keyDigest", id
      LOOP
        now_ms := ${dialect.nowMs};
        IF change.runner IS NULL THEN ${append}; ELSE ${create}; END IF;
        IF FOUND THEN written := written || change.id; END IF;
      END LOOP;
      INSERT INTO ${dialect.table('entries')}
      SELECT * FROM unnest(entry_ids, entry_sequences, entry_texts) AS entry (id, sequence, text)
      WHERE id = ANY(written);
      applied := to_json(written);`,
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
      applied := to_json(FOUND);`,
  });
}

function lastHalt(schema: string): string {
  return `SELECT coalesce(max(sequence), 0) FROM ${dialectOf(schema).table('halts')}`;
}
