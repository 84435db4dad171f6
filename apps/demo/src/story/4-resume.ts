import type { Stage } from '../stage.js';
import type { WorkerProcess } from '../worker-process.js';
import {
  DELIVERY,
  describeRun,
  errorFacts,
  isPaidOnce,
  ledgerFact,
  refundOf,
  type Completed,
} from './evidence.js';
import { claim, heading } from './narrator.js';

export async function resume(stage: Stage, runId: string): Promise<Completed> {
  heading('4', 'A new worker takes over');
  const worker = stage.startWorker();
  const callsBefore = stage.model.calls();
  const { outcome } = await worker.perform({ runId });
  claim(
    outcome.status === 'completed' && stage.model.calls() === callsBefore,
    'It finishes the run, and repeats no model call',
    ['process', worker.name],
    ['run', describeRun(outcome)],
    ...errorFacts(outcome),
    ['model calls', `${callsBefore} before, ${stage.model.calls()} after`],
  );

  const { operationId } = await refundOf(stage, DELIVERY.ticket);
  const history = await stage.counterfoil.gate.history(operationId);
  const isReconciled = history.some(
    (event) => event.type === 'CONFIRMED' && event.source === 'reconciler',
  );
  claim(
    isReconciled && isPaidOnce(stage),
    'The reconciler finds the payment, so none is sent again',
    ['journal', history.map(({ type }) => type.toLowerCase().replace('_', ' ')).join(' → ')],
    ledgerFact(stage),
  );

  await repeat(stage, worker, runId);
  return outcome;
}

async function repeat(stage: Stage, worker: WorkerProcess, runId: string): Promise<void> {
  const { outcome: same } = await worker.perform(DELIVERY);
  const { outcome: fresh } = await worker.perform({ ...DELIVERY, key: 'ticket-1003' });
  const isReused = fresh.status === 'completed' && fresh.output.actions[0]?.reused === true;
  claim(
    same.runId === runId && fresh.runId !== runId && isReused && isPaidOnce(stage),
    'The run is repeated twice, and the ledger still shows one payment',
    ['same ticket', `${describeRun(same)}, ${same.runId === runId ? 'the same' : 'a new'} run`],
    ['new ticket', `${describeRun(fresh)}, with ${isReused ? 'the first' : 'another'} payment`],
    ledgerFact(stage),
  );
}
