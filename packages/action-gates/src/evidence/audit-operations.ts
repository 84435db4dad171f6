import { digest } from '@counterfoil/canonical-json';
import { fieldsOf } from '../arguments.js';
import type { ChainHead, Journal, StoredEvent, StoredOperation } from '../journal/journal.js';
import type { OperationEvent } from '../operation/events.js';
import { labelOf } from '../operation/rules.js';
import { finding, parseOrNothing, type Finding } from './finding.js';
import { holds, replayEvents } from './replay.js';

/** How many entries an audit holds at once. */
export const PAGE_SIZE = 256;

/** What the pass over the operations found. */
export interface OperationsAudit {
  operations: number;
  events: number;
  /** How many checkpoints the events call for, by workflow. */
  readonly checkpointsDue: Map<string, number>;
  /** The furthest entry of the halt log that a claim has seen. */
  haltLog?: ChainHead | undefined;
  finding?: Finding | undefined;
}

/** Holds each operation's row against its events. Of several at fault, it names the oldest. */
export async function auditOperations(journal: Journal): Promise<OperationsAudit> {
  const audit: OperationsAudit = { operations: 0, events: 0, checkpointsDue: new Map() };
  for (let before: number | undefined; ;) {
    const rows = await journal.list({ before, limit: PAGE_SIZE });
    if (rows.length === 0) return audit;
    const logs = await eventsByOperation(
      journal,
      rows.map(({ id }) => id),
    );
    for (const row of rows) {
      audit.operations++;
      audit.finding =
        (await checkOperation(journal, row, logs.get(row.id) ?? [], audit)) ?? audit.finding;
      before = row.position;
    }
  }
}

export async function eventsByOperation(
  journal: Journal,
  operationIds: readonly string[],
): Promise<Map<string, StoredEvent[]>> {
  const logs = new Map(operationIds.map((id): [string, StoredEvent[]] => [id, []]));
  for (const event of await journal.events(operationIds)) logs.get(event.operationId)?.push(event);
  return logs;
}

async function checkOperation(
  journal: Journal,
  row: StoredOperation,
  log: readonly StoredEvent[],
  audit: OperationsAudit,
): Promise<Finding | undefined> {
  const { id: operationId } = row;
  const edited = (detail: string): Finding =>
    finding('edited', { entry: 'operation', operationId }, detail);
  const records = log.map(({ text }) => parseOrNothing(text));
  let state = replayEvents(operationId, records);
  if ('problem' in state) return state;
  const moved = log.findIndex(({ sequence }, index) => sequence !== index + 1);
  if (moved >= 0) return finding('reordered', { entry: 'event', operationId, sequence: moved + 1 });

  const stored = parseOrNothing(row.state);
  const sequence = sequenceOf(row);
  if (sequence > state.sequence) {
    return finding('missing', { entry: 'event', operationId, sequence: state.sequence + 1 });
  }
  if (sequence < state.sequence) {
    // A worker may have written since the row was listed. If so, the row has caught up by now.
    const [latest = row] = (await journal.read([operationId])).operations;
    if (sequenceOf(latest) < state.sequence) return edited('its state is behind its events');
    state = replayEvents(operationId, records.slice(0, sequence));
    if ('problem' in state) return state;
  }
  const expected = digest(state);
  if (!holds(() => digest(stored) === expected)) return edited('its events give another state');
  if (row.status !== labelOf(state) || row.runId !== (state.runId ?? null)) {
    return edited('it is listed under another status or run');
  }

  audit.events += records.length;
  for (const event of records as OperationEvent[]) {
    const haltLog = event.type === 'STARTED' ? event.haltLog : undefined;
    if (haltLog && haltLog.sequence > (audit.haltLog?.sequence ?? 0)) audit.haltLog = haltLog;
    if (!event.checkpoint) continue;
    const { workflow } = event.checkpoint;
    audit.checkpointsDue.set(workflow, (audit.checkpointsDue.get(workflow) ?? 0) + 1);
  }
  return undefined;
}

function sequenceOf(row: StoredOperation): number {
  const { sequence } = fieldsOf(parseOrNothing(row.state));
  return typeof sequence === 'number' ? sequence : 0;
}
