import { tool } from 'ai';
import { expectTypeOf, test } from 'vitest';
import { z } from 'zod';
import { defineRunner, open, replay } from '../src/index.js';

test("a runner's input and output reach run, resume and replay", async () => {
  const runner = defineRunner({
    name: 'refund',
    grants: [],
    subject: (input: { orderId: string }) => input.orderId,
    async run(ctx, input: { orderId: string }) {
      const refund = tool({ inputSchema: z.object({ id: z.string() }), execute: () => 1 });
      ctx.tools({ refund }, { gated: { refund: { id: (call) => call.id } } });
      await ctx.plan('[1]', {
        actions: { pay: { id: (n: number) => `${n}`, run: () => ({ result: 1 }) } },
      });
      const paid = await ctx.action({
        operationId: input.orderId,
        operationType: 'refund',
        input: { cents: 5 },
        run: ({ cents }) => ({ result: cents }),
      });
      return paid.result;
    },
  });
  const counterfoil = await open();
  const outcome = await counterfoil.run(runner, { orderId: 'A' });
  if (outcome.status === 'completed') expectTypeOf(outcome.output).toEqualTypeOf<number>();
  expectTypeOf(await counterfoil.resume(runner, 'id')).toEqualTypeOf(outcome);
  expectTypeOf(await replay(runner, await counterfoil.trace('id'))).toBeString();
  // @ts-expect-error The input has no such member.
  await counterfoil.run(runner, { order: 'A' });
});
