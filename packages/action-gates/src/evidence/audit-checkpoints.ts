import { fieldsOf } from '../arguments.js';
import { extendChain, GENESIS } from '../journal/chain.js';
import type { ChainHead, Journal, StoredCheckpoint } from '../journal/journal.js';
import { checkpointOf, type OperationEvent } from '../operation/events.js';
import { eventsByOperation, PAGE_SIZE } from './audit-operations.js';
import { finding, parseOrNothing, type Finding, type Place } from './finding.js';
import { holds } from './replay.js';

/** A head that a chain must pass through, and who says so. */
export interface Waypoint extends ChainHead {
  readonly witness: string;
}

/** Recomputes one workflow's chain, and holds it against the events and the waypoints. */
export async function auditCheckpoints(
  journal: Journal,
  workflow: string,
  waypoints: readonly Waypoint[],
): Promise<ChainHead | Finding> {
  const at = (sequence: number): Place => ({ entry: 'checkpoint', workflow, sequence });
  let head = GENESIS;
  let page: StoredCheckpoint[];
  do {
    page = await journal.checkpoints(workflow, head.sequence, PAGE_SIZE);
    for (const checkpoint of page) {
      const next = extendChain(head, checkpoint.text);
      const { sequence, hash } = next;
      if (checkpoint.sequence !== sequence || checkpoint.hash !== hash) {
        return finding(diagnose(head, checkpoint, page), at(sequence));
      }
      const other = waypoints.find((point) => point.sequence === sequence && point.hash !== hash);
      if (other) {
        return finding('edited', at(sequence), `${other.witness} has another chain up to here`);
      }
      head = next;
    }
    const unmatched = await matchEvents(journal, workflow, page);
    if (unmatched) return unmatched;
  } while (page.length === PAGE_SIZE);

  const ahead = waypoints.find(({ sequence }) => sequence > head.sequence);
  if (!ahead) return head;
  return finding('missing', at(head.sequence + 1), `${ahead.witness} is at ${ahead.sequence}`);
}

/** Why `checkpoint` does not follow `head`. */
function diagnose(
  head: ChainHead,
  checkpoint: StoredCheckpoint,
  neighbours: readonly StoredCheckpoint[],
): Finding['problem'] {
  const isElsewhere = neighbours.some(({ text, hash }) =>
    [hash, checkpoint.hash].includes(extendChain(head, text).hash),
  );
  if (isElsewhere) return 'reordered';
  return checkpoint.sequence === head.sequence + 1 ? 'edited' : 'missing';
}

/** The first operation or event that is not as one of these checkpoints remembers it. */
async function matchEvents(
  journal: Journal,
  workflow: string,
  page: readonly StoredCheckpoint[],
): Promise<Finding | undefined> {
  const subjects = page.map((checkpoint) => {
    const { operationId, event } = fieldsOf(parseOrNothing(checkpoint.text));
    const id = typeof operationId === 'string' ? operationId : undefined;
    return { checkpoint, operationId: id, sequence: Number(event) };
  });
  const ids = [...new Set(subjects.flatMap(({ operationId }) => operationId ?? []))];
  const [{ operations }, logs] = await Promise.all([
    journal.read(ids),
    eventsByOperation(journal, ids),
  ]);
  const stored = new Set(operations.map(({ id }) => id));

  for (const { checkpoint, operationId, sequence } of subjects) {
    if (operationId === undefined) {
      return finding('edited', { entry: 'checkpoint', workflow, sequence: checkpoint.sequence });
    }
    const witness = `checkpoint ${checkpoint.sequence} of ${JSON.stringify(workflow)}`;
    if (!stored.has(operationId)) {
      return finding('missing', { entry: 'operation', operationId }, `${witness} names it`);
    }
    const place: Place = { entry: 'event', operationId, sequence };
    const event = logs.get(operationId)?.[sequence - 1];
    if (!event) return finding('missing', place, `${witness} names it`);
    const isSame = holds(() => {
      const due = checkpointOf(JSON.parse(event.text) as OperationEvent);
      return due?.text === checkpoint.text && due.workflow === workflow;
    });
    if (!isSame) return finding('edited', place, `${witness} commits to another history`);
  }
  return undefined;
}
