// counterfoil run refund.ts --input '{"orderId":"A-17"}'
import { defineRunner, validators } from 'counterfoil';

const withinCap = ({ cents }: { cents: number }) => cents > 0 && cents <= 5000;

export default defineRunner({
  name: 'refund',
  grants: ['orders', 'action.refund'],
  retryable: ['orders'],
  gate: { validators: [validators.bound('cap', withinCap)] },

  async run(ctx, { orderId }: { orderId: string }) {
    // Recorded: a resume or a replay gets this answer, and does not ask again.
    const order = await ctx.call('orders', 'get', { orderId }, () => ({ cents: 1200 }));

    // Gated: checked, held for approval, and taken at most once for this id.
    const { result } = await ctx.action({
      operationId: `refund:${orderId}`,
      operationType: 'refund',
      input: { orderId, cents: order.cents },
      run: ({ cents }) => ({ result: `Refunded ${cents} cents` }), // Your payment call goes here.
    });
    return result;
  },
});
