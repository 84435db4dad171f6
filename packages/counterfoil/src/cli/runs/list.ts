import type { RunFilter, RunSummary } from '../../run/list-runs.js';
import type { Report } from '../report.js';
import { withStore, type StoreOptions } from '../store.js';
import { moment } from '../terminal/format.js';
import { status } from '../terminal/style.js';
import { table } from '../terminal/table.js';
import { visible } from '../terminal/visible.js';
import { shortId } from './describe-trace.js';

export async function list(options: StoreOptions & RunFilter & { limit: number }): Promise<Report> {
  const { status, runner, resumable, limit } = options;
  const found = await withStore(options, (counterfoil) =>
    counterfoil.runs({ status, runner, resumable, limit: limit + 1 }),
  );
  const runs = found.slice(0, limit);
  const head = ['RUN', 'RUNNER', 'STATUS', 'STARTED', 'KEY', 'WAITING ON'];
  return {
    json: runs,
    isCut: found.length > limit,
    text: () => [runs.length === 0 ? 'No runs match.' : table(head, runs.map(rowOf))],
  };
}

function rowOf(run: RunSummary): string[] {
  return [
    shortId(run.runId),
    visible(run.runner),
    status(run.status === 'running' && !run.leased ? 'crashed' : run.status),
    moment(run.createdAtMs),
    visible(run.key ?? ''),
    visible(run.waitingOn.map(({ operationId }) => operationId).join(', ')),
  ];
}
