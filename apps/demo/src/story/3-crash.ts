import { setTimeout } from 'node:timers/promises';
import type { Stage } from '../stage.js';
import type { WorkerProcess } from '../worker-process.js';
import { DELIVERY, isPaidOnce, ledgerFact, refundOf } from './evidence.js';
import { claim, heading } from './narrator.js';

const POLL_MS = 100;

export async function crash(stage: Stage, worker: WorkerProcess, runId: string): Promise<void> {
  heading('3', 'The worker dies at the worst moment');
  const readRefund = () => refundOf(stage, DELIVERY.ticket);
  const { operationId, inputCommitment } = await readRefund();
  await stage.counterfoil.gate.approve(operationId, { inputCommitment, by: 'on-call' });

  stage.payments.beforeNextReply(() => worker.kill());
  const report = await worker.attempt({ runId });
  let refund = await readRefund();
  const approver = refund.approval?.status === 'approved' ? refund.approval.by : undefined;
  claim(
    report === undefined && worker.signal === 'SIGKILL' && isPaidOnce(stage),
    'Once approved it pays, and is killed before the confirmation arrives',
    ['approved by', approver ?? 'nobody'],
    ledgerFact(stage),
    ['process', `${worker.name} ended by ${String(worker.signal)}`],
  );

  // A worker counts as running until its lease lapses.
  while (refund.status === 'STARTED') refund = await setTimeout(POLL_MS).then(readRefund);
  claim(refund.status === 'UNKNOWN', 'The gate does not guess whether the money moved', [
    operationId,
    refund.status,
  ]);
}
