import { defineRunner, Runtime, validators, type PlanResult, type Runner } from 'counterfoil';
import OpenAI from 'openai';
import * as z from 'zod';
import { findOrder } from './orders.js';
import { findPayment, pay } from './payments.js';
import { modelPlanner } from './planner.js';

/** What starts a run. */
export interface Ticket {
  readonly orderId: string;
}

/** What the action of a plan must carry. The order comes from the ticket, never from the model. */
export const refundSchema = z.strictObject({ cents: z.int().positive() });
type Refund = z.infer<typeof refundSchema>;

export const LIMIT_CENTS = 10_000;
export const POLICY = 'Refund the returned items, less a restocking fee of 5 USD.';
const SHAPE =
  'Output a step "amount", in the unit "cent", and an action "refund" whose payload is { cents }.';

/** One id for an order, so that no ticket, retry or model can have it refunded twice. */
export function refundId(orderId: string): string {
  return `refund:${orderId}`;
}

/** An agent that has a model plan a refund under `policy`, and pays it through the gate. */
export function refundAgent(policy: string): Runner<Ticket, PlanResult> {
  return defineRunner({
    name: 'refund-agent',
    grants: ['settings', 'orders', 'model', 'action.refund'],
    retryable: ['settings', 'orders', 'model'],
    subject: ({ orderId }) => orderId,
    keepArgs: true,
    gate: {
      validators: [
        validators.schema('refund', refundSchema),
        validators.bound('refund-limit', ({ cents }: Refund) => cents <= LIMIT_CENTS),
      ],
      reconcilers: { refund: findPayment },
    },

    async run(ctx, { orderId }: Ticket) {
      // Recorded like any other input, so that a replay needs none of this environment.
      const { baseURL, model } = await ctx.call('settings', 'get', {}, modelSettings);
      const order = await ctx.call('orders', 'get', { orderId }, findOrder);

      const apiKey = process.env.OPENAI_API_KEY || 'none'; // A replay needs no key.
      const openai = new OpenAI({ baseURL, apiKey, fetch: ctx.fetch('model') });
      const instructions = [SHAPE, policy];
      const planner = modelPlanner({ openai, model, instructions, onDraft: ctx.emit });
      const { artifact, diagnostics } = await new Runtime().propose(JSON.stringify(order), planner);
      if (!artifact?.intent) throw new Error(`No plan compiled: ${JSON.stringify(diagnostics)}`);

      return ctx.plan(artifact.intent, {
        actions: {
          refund: {
            id: () => refundId(orderId),
            run: ({ cents }: Refund, attempt) => pay({ orderId, cents }, attempt),
          },
        },
      });
    },
  });
}

function modelSettings(): { baseURL: string; model: string } {
  const { OPENAI_BASE_URL: baseURL, OPENAI_MODEL: model } = process.env;
  if (!baseURL || !model) throw new Error('Set OPENAI_BASE_URL and OPENAI_MODEL.');
  return { baseURL, model };
}

export default refundAgent(POLICY);
