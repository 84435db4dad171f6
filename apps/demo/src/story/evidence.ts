import type { Operation, PlanResult, RunOutcome } from 'counterfoil';
import { refundId, refundSchema } from '../agent/refund-agent.js';
import type { Stage } from '../stage.js';
import { dollars, type Fact } from './narrator.js';

export type Completed = Extract<RunOutcome<PlanResult>, { status: 'completed' }>;

/** The ticket that the story follows, and the key of the webhook that brought it. */
export const DELIVERY = { ticket: { orderId: 'A-17' }, key: 'ticket-1001' };
/** Its items come to $42, and the fee is $5. */
export const OWED_CENTS = 3700;

/** The refund of an order, as the gate's journal has it. */
export async function refundOf(
  { counterfoil }: Stage,
  { orderId }: { readonly orderId: string },
): Promise<Operation & { readonly cents: number }> {
  const operation = await counterfoil.gate.get(refundId(orderId));
  if (!operation) throw new Error(`No refund of order ${orderId} reached the gate.`);
  return { ...operation, ...refundSchema.parse(operation.input) };
}

/** Whether the payee's own ledger has the refund that is owed, and nothing else. */
export function isPaidOnce({ payments: { ledger } }: Stage): boolean {
  return ledger.length === 1 && ledger[0]?.cents === OWED_CENTS;
}

export function ledgerFact({ payments: { ledger } }: Stage): Fact {
  const entries = ledger.map(({ id, cents, orderId }) => `${id}: ${dollars(cents)} for ${orderId}`);
  return ['ledger', entries.join(', ') || 'empty'];
}

export function describeRun({ runId, status }: RunOutcome): string {
  return `${runId.slice(0, 8)} ${status}`;
}

/** Why a run failed, if it did. */
export function errorFacts(outcome: RunOutcome): Fact[] {
  return outcome.status === 'failed' ? [['error', String(outcome.error)]] : [];
}
