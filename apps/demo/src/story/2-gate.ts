import type { RunOutcome } from 'counterfoil';
import { LIMIT_CENTS } from '../agent/refund-agent.js';
import type { Stage } from '../stage.js';
import type { WorkerProcess } from '../worker-process.js';
import { DELIVERY, ledgerFact, OWED_CENTS, refundOf } from './evidence.js';
import { claim, dollars, heading } from './narrator.js';

export async function gate(stage: Stage, worker: WorkerProcess, run: RunOutcome): Promise<void> {
  heading('2', 'The gate decides what may happen');
  const ticket = { orderId: 'B-42' };
  await worker.perform({ ticket, key: 'ticket-1002' });
  const large = await refundOf(stage, ticket);
  claim(
    large.status === 'BLOCKED' && large.check === 'refund-limit',
    `A refund of ${dollars(large.cents)} for another order is over the ${dollars(LIMIT_CENTS)} limit`,
    [large.operationId, `${large.status} by the check "${large.check ?? ''}"`],
  );

  const { operationId, status, cents } = await refundOf(stage, DELIVERY.ticket);
  const isWaiting = run.status === 'suspended' && status === 'AWAITING_APPROVAL';
  claim(
    isWaiting && cents === OWED_CENTS && stage.payments.ledger.length === 0,
    `The right refund, of ${dollars(OWED_CENTS)}, waits for approval`,
    [operationId, `${status} for ${dollars(cents)}`],
    ledgerFact(stage),
  );
}
