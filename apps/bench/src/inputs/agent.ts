import { parsed, prose, seeded, times } from './random.js';

/** About 100 B. */
export function toolArguments(seed: number): object {
  return parsed({
    orderId: `A-${10_000 + seed}`,
    cents: 1200 + seed,
    currency: 'USD',
    reason: prose(24, seed),
    notify: true,
  });
}

/** About 2 KB, in the shape of OpenAI's. */
export function completion(seed: number): object {
  const message = { role: 'assistant', content: prose(1700, seed), refusal: null };
  return parsed({
    id: `chatcmpl-${seed}`,
    object: 'chat.completion',
    created: 1_760_000_000 + seed,
    model: 'stand-in',
    choices: [{ index: 0, message, logprobs: null, finish_reason: 'stop' }],
    usage: { prompt_tokens: 412 + seed, completion_tokens: 380, total_tokens: 792 + seed },
  });
}

/** One turn of a chat, of about `length` characters. */
export function message(seed: number, length: number): object {
  return parsed({ role: seed % 2 ? 'assistant' : 'user', content: prose(length, seed) });
}

/** About 130 B each, as a query would give them. */
export function rows(count: number, seed: number): object[] {
  const random = seeded(seed);
  return parsed(
    times(count, (id) => ({
      id,
      sku: `SKU-${Math.floor(random() * 1e6)}`,
      price: Math.round(random() * 1e5) / 100,
      quantity: Math.floor(random() * 50),
      shipped: random() < 0.5,
      createdAt: new Date(1.7e12 + random() * 1e10).toISOString(),
      tags: ['retail', 'eu'],
    })),
  );
}
