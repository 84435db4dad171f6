import { json } from 'node:stream/consumers';
import { paymentSchema, type Payment } from '../agent/payments.js';
import { serveJson, type Service } from './serve-json.js';

/** A payee that pays every request, repeats included, so that only the gate can prevent one. */
export interface PaymentService extends Service {
  readonly ledger: readonly Payment[];
  /** Runs `interrupt` once, when the next payment is in the ledger and not yet confirmed. */
  beforeNextReply(interrupt: () => Promise<void>): void;
}

export async function startPaymentService(): Promise<PaymentService> {
  const ledger: Payment[] = [];
  const interrupts: (() => Promise<void>)[] = [];
  const service = await serveJson(async (request) => {
    if (request.method === 'GET') return ledger;
    const asked = paymentSchema.omit({ id: true }).parse(await json(request));
    const payment = { id: `pay_${ledger.length + 1}`, ...asked };
    ledger.push(payment);
    await interrupts.shift()?.();
    return payment;
  });
  return { ...service, ledger, beforeNextReply: (interrupt) => interrupts.push(interrupt) };
}
