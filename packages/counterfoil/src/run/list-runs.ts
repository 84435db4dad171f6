import type { Gate } from '@counterfoil/action-gates';
import type { RunQuery, RunStatus, StoredRun, TraceStore } from '@counterfoil/receipts';
import { actionWaits, bareWait, isAnyWaitOver, type Wait } from '../actions/waits.js';
import { assertClosed } from '../closed-options.js';
import { RunnerError } from '../errors.js';

/** Which runs to list. All that is given must hold. */
export interface RunFilter extends Pick<RunQuery, 'status' | 'runner' | 'idPrefix'> {
  /** With `true`, only runs whose worker is gone, or whose wait is over. */
  readonly resumable?: boolean | undefined;
  /** The most runs to list. By default, all that match. */
  readonly limit?: number | undefined;
}

/** A run, as a list shows it. One that is `running` and not `leased` has lost its worker. */
export interface RunSummary extends Pick<
  StoredRun,
  'runId' | 'runner' | 'key' | 'status' | 'leased' | 'createdAtMs' | 'updatedAtMs'
> {
  readonly waitingOn: readonly Wait[];
}

const PAGE_SIZE = 200;

/** The runs that match, newest first. */
export async function listRuns(
  traces: TraceStore,
  gate: Gate,
  filter: RunFilter,
): Promise<RunSummary[]> {
  assertClosed(filter, ['status', 'runner', 'idPrefix', 'resumable', 'limit'], 'runs');
  const { resumable, limit = Infinity, ...query } = filter;
  if (limit !== Infinity && !(Number.isInteger(limit) && limit > 0)) {
    throw new RunnerError('invalid-option', '`limit` must be a whole number above 0.');
  }
  if (!resumable) return collect(traces, query, limit);

  const allows = (status: RunStatus): boolean => (query.status ?? status) === status;
  const isReady = ({ waitingOn }: RunSummary): Promise<boolean> => isAnyWaitOver(gate, waitingOn);
  const found = await Promise.all([
    allows('running') ? collect(traces, { ...query, lapsed: true }, limit) : [],
    allows('suspended') ? collect(traces, { ...query, status: 'suspended' }, limit, isReady) : [],
  ]);
  return found
    .flat()
    .sort((a, b) => b.createdAtMs - a.createdAtMs)
    .slice(0, limit);
}

async function collect(
  traces: TraceStore,
  query: RunQuery,
  limit: number,
  keeps: (run: RunSummary) => boolean | Promise<boolean> = () => true,
): Promise<RunSummary[]> {
  const runs: RunSummary[] = [];
  let cursor: string | undefined;
  do {
    const page = await traces.list({ ...query, cursor, limit: Math.min(limit, PAGE_SIZE) });
    const summaries = page.runs.map(summarize);
    const verdicts = await Promise.all(summaries.map(async (run) => keeps(run)));
    runs.push(...summaries.filter((_, index) => verdicts[index]));
    cursor = page.cursor;
  } while (cursor !== undefined && runs.length < limit);
  return runs.slice(0, limit);
}

function summarize(run: StoredRun): RunSummary {
  const { runId, runner, key, status, leased, createdAtMs, updatedAtMs } = run;
  const waitingOn = actionWaits(run.waitingOn).map(bareWait);
  return {
    runId,
    runner,
    ...(key !== undefined && { key }),
    status,
    leased,
    createdAtMs,
    updatedAtMs,
    waitingOn,
  };
}
