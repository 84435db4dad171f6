import type { AttemptContext, ReconcilerAnswer, RunOutput, UncertainOperation } from 'counterfoil';
import * as z from 'zod';

/** An entry in the payment service's ledger. */
export const paymentSchema = z.object({
  id: z.string(),
  reference: z.string(),
  orderId: z.string(),
  cents: z.int().positive(),
});

export type Payment = z.infer<typeof paymentSchema>;

/** Pays a refund. If it throws, the money may still have moved, and the gate treats it so. */
export async function pay(
  refund: Pick<Payment, 'orderId' | 'cents'>,
  { idempotencyKey, signal }: AttemptContext,
): Promise<RunOutput<Payment>> {
  const body = JSON.stringify({ ...refund, reference: idempotencyKey });
  return { result: paymentSchema.parse(await request({ method: 'POST', body, signal })) };
}

/** The reconciler: asks the payment service what became of an attempt that never reported back. */
export async function findPayment({
  idempotencyKey,
  signal,
}: UncertainOperation): Promise<ReconcilerAnswer> {
  const ledger = z.array(paymentSchema).parse(await request({ signal }));
  const payment = ledger.find(({ reference }) => reference === idempotencyKey);
  return payment ? { status: 'confirmed', result: payment } : { status: 'not_executed' };
}

async function request(init: RequestInit): Promise<unknown> {
  const response = await fetch(new URL('/payments', process.env.PAYMENTS_URL), init);
  if (!response.ok) throw new Error(`The payment service answered ${response.status}.`);
  return response.json();
}
