import { checkName, invalid } from '../arguments.js';
import type { Context } from '../context.js';
import { usingJournal } from '../errors.js';
import { parseHalt } from '../halt/halt-log.js';
import { parseState } from '../operation/ledger.js';
import { REVIEW_LABEL, statusOf, type Standing } from '../operation/rules.js';
import { STATUSES, type OperationStatus } from '../operation/state.js';
import { describeOperation, type Operation } from './operation.js';

/** Which operations to list. All that is given must hold. */
export interface OperationFilter {
  readonly status?: OperationStatus | readonly OperationStatus[] | undefined;
  /** Only those that need a person: awaiting approval, unknown, or flagged for review. */
  readonly needsAttention?: boolean | undefined;
  readonly idPrefix?: string | undefined;
  readonly runId?: string | undefined;
  /** From 1 to 1,000; 100 by default. */
  readonly limit?: number | undefined;
  /** The `cursor` of the page before. */
  readonly cursor?: string | undefined;
}

/** Operations, newest first. */
export interface OperationPage {
  readonly operations: Operation[];
  /** Present if there are more. */
  readonly cursor?: string;
}

const MAX_LIMIT = 1000;
const ATTENTION_LABELS = ['AWAITING_APPROVAL', 'UNKNOWN', 'STARTED', REVIEW_LABEL];

export async function listOperations(
  { journal, halts, codecs }: Context,
  filter: OperationFilter,
): Promise<OperationPage> {
  const { needsAttention, idPrefix, runId, limit = 100, cursor } = filter;
  const wanted = filter.status === undefined ? undefined : [filter.status].flat();
  checkFilter(filter, wanted, limit);
  const statuses = labelsFor(wanted, needsAttention);
  if (statuses?.length === 0) return { operations: [] };
  const matches = (standing: Standing): boolean => {
    const status = statusOf(standing);
    return (wanted?.includes(status) ?? true) && !(needsAttention && status === 'STARTED');
  };

  return usingJournal(async () => {
    // The time is read first, so that a lease which is being renewed never looks lapsed.
    const { nowMs, halt } = await journal.read([]);
    const isHalted = halts.inForce(halt && parseHalt(halt)) !== undefined;
    const operations: Operation[] = [];
    for (let before = cursor === undefined ? undefined : Number(cursor); ;) {
      const rows = await journal.list({ statuses, idPrefix, runId, before, limit: limit + 1 });
      for (const row of rows) {
        const standing = { state: parseState(row), writtenAtMs: row.writtenAtMs, nowMs };
        if (matches(standing)) {
          if (operations.length === limit) return { operations, cursor: String(before) };
          operations.push(describeOperation(standing, isHalted, codecs));
        }
        before = row.position;
      }
      if (rows.length <= limit) return { operations };
    }
  });
}

/** The labels of the rows that may match. A lapsed lease is stored as `STARTED`. */
function labelsFor(
  wanted: readonly OperationStatus[] | undefined,
  needsAttention: boolean | undefined,
): string[] | undefined {
  if (!wanted) return needsAttention ? ATTENTION_LABELS : undefined;
  const labels = new Set<string>(wanted);
  if (labels.has('UNKNOWN')) labels.add('STARTED');
  if (labels.has('CONFIRMED')) labels.add(REVIEW_LABEL);
  return [...labels].filter((label) => !needsAttention || ATTENTION_LABELS.includes(label));
}

function checkFilter(
  { idPrefix, runId, cursor }: OperationFilter,
  wanted: readonly OperationStatus[] | undefined,
  limit: number,
): void {
  if (wanted?.some((status) => !STATUSES.includes(status))) {
    throw invalid('status', `one of ${STATUSES.join(', ')}`);
  }
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT) {
    throw invalid('limit', `a whole number from 1 to ${MAX_LIMIT}`);
  }
  if (cursor !== undefined && !/^\d{1,15}$/.test(cursor)) {
    throw invalid('cursor', 'the cursor of an earlier page');
  }
  if (idPrefix) checkName(idPrefix, 'idPrefix');
  if (runId !== undefined) checkName(runId, 'runId');
}
