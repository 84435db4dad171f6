import { defineRunner } from '../../src/index.js';

/** What the runner has really done, as against what it was served. */
export const executed: string[] = [];

function execute<Result>(name: string, result: Result): Result {
  executed.push(name);
  return result;
}

/**
 * Recorded the runs in `fixtures/`, and leaves every kind of crossing in them. Their replay depends
 * on each call that it makes: to pin something new, add another runner.
 */
export const refund = defineRunner({
  name: 'refund',
  grants: ['orders', 'model', 'action.refund'],
  keepArgs: true,
  subject: (orderId: string) => ({ orderId }),
  async run(ctx, orderId: string) {
    const order = await ctx.call('orders', 'get', { orderId, api_key: 'not-a-real-key' }, () =>
      execute('order', {
        placed: new Date(0),
        cents: 1200n,
        notes: new Map([['café', undefined]]),
      }),
    );
    const denial = await ctx
      .call('mail', 'send', {}, () => execute('mail', ''))
      .catch(() => 'denied');
    const model = ctx.fetch('model', {
      fetch: async () => execute('model', Response.json('refund')),
    });
    const body = JSON.stringify({ prompt: 'Long arguments are kept in pieces. '.repeat(40) });
    const advice = await (
      await model('https://model.example/ask', { method: 'POST', body })
    ).json();
    let reason = '';
    for await (const word of ctx.stream('model', 'explain', {}, async function* () {
      yield* execute('explain', ['It ', 'broke.']);
    })) {
      reason += word;
    }
    await ctx.sleep(1);
    const { outputs } = await ctx.plan('[700, 500] | sum');
    const reference = ctx.uuid();
    const paid = await ctx.action({
      operationId: `refund:${orderId}`,
      operationType: 'refund',
      input: { cents: Number(order.cents), reference },
      run: ({ cents }) => ({ result: execute('pay', `Paid ${cents}`) }),
    });
    return { order, denial, advice, reason, outputs, paid: paid.result };
  },
});
