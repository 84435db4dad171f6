import type { Intent, IntentInput } from 'counterfoil';
import type OpenAI from 'openai';
import type { Order } from '../agent/orders.js';

const CENT = { kind: 'number', unit: 'cent' } as const;
const FEE_IN_DOLLARS = { id: 'fee', value: 5, type: { kind: 'number', unit: 'USD' } } as const;
const FEE_IN_CENTS = { id: 'fee', value: 500, type: CENT };

/** No AI: it takes dollars from cents, as a model might, until it is shown the unit error. */
export function scriptedCompletion({
  model,
  messages,
}: OpenAI.ChatCompletionCreateParams): OpenAI.ChatCompletion {
  const [order = '', feedback = ''] = messages.flatMap(({ role, content }) =>
    role === 'user' && typeof content === 'string' ? content : [],
  );
  const fee = feedback.includes('unit-type') ? FEE_IN_CENTS : FEE_IN_DOLLARS;
  const content = JSON.stringify(refundPlan(JSON.parse(order) as Order, fee));
  const message = { role: 'assistant', content, refusal: null } as const;
  return {
    id: 'scripted',
    object: 'chat.completion',
    created: 0,
    model,
    choices: [{ index: 0, message, finish_reason: 'stop', logprobs: null }],
  };
}

function refundPlan({ id, items }: Order, fee: IntentInput): Intent {
  const prices = items.map(({ cents }) => cents);
  return {
    format: 'quineling-intent',
    name: `Refund ${id}`,
    thought: 'Add up the returned items, take off the fee, and refund what is left.',
    inputs: [{ id: 'prices', value: prices, type: { kind: 'array', element: CENT } }, fee],
    steps: [
      { id: 'total', op: 'sum', inputs: ['prices'], params: {} },
      { id: 'amount', op: 'arithmetic', inputs: ['total', 'fee'], params: { operator: 'sub' } },
      { id: 'owed', op: 'compare', inputs: ['amount'], params: { operator: 'gt', value: 0 } },
      { id: 'payload', op: 'report', inputs: ['amount'], params: { labels: ['cents'] } },
      {
        id: 'pay',
        op: 'action',
        inputs: ['owed', 'payload'],
        params: { allowed: true, action: 'refund' },
      },
    ],
    outputs: ['amount', 'pay'],
  };
}
