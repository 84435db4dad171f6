import { covers, type Trace } from '@counterfoil/receipts';
import { isPlanCrossing } from '../context/plan.js';
import { RunnerError } from '../errors.js';
import type { Runner } from './define-runner.js';

export function assertOwnRun({ name }: Runner, run: Pick<Trace, 'runId' | 'runner'>): void {
  if (run.runner === name) return;
  const [recorded, given] = [JSON.stringify(run.runner), JSON.stringify(name)];
  throw new RunnerError(
    'wrong-runner',
    `Run ${run.runId} is of the runner ${recorded}, not ${given}.`,
  );
}

/** A replay serves recorded denials and results, so it would not notice that the grants differ. */
export function assertSameDenials(runner: Runner, { calls }: Trace): void {
  const grants = new Set(runner.grants);
  for (const crossing of calls) {
    if (crossing.kind === 'read' || crossing.kind === 'sleep' || isPlanCrossing(crossing)) continue;
    const wasGranted = crossing.outcome !== 'denied';
    if (covers(grants, crossing) === wasGranted) continue;
    const change = wasGranted ? 'was granted, and no longer is' : 'was denied, and is now granted';
    const call = `${crossing.capability}.${crossing.name}`;
    throw new RunnerError('grants-changed', `Crossing ${crossing.seq}, ${call}, ${change}.`);
  }
}

/** A resumed run goes on under the grants that it started with, so none may have been withdrawn. */
export function assertStillGranted(runner: Runner, trace: Trace): void {
  const withdrawn = trace.grants.find(
    (grant) => !runner.grants.some((held) => grant === held || grant.startsWith(`${held}.`)),
  );
  if (withdrawn === undefined) return;
  throw new RunnerError(
    'grants-changed',
    `Run ${trace.runId} holds the grant ${JSON.stringify(withdrawn)}, which its runner no longer ` +
      'has. Grant it again to resume the run.',
  );
}
