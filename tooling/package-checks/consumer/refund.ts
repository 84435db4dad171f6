import { appendFileSync } from 'node:fs';
import { defineRunner, validators } from 'counterfoil';

/** Stands for a model and a bank: each use leaves a line in world.txt. */
function reach(line: string): string {
  appendFileSync('world.txt', `${line}\n`);
  return line;
}

export default defineRunner({
  name: 'refund',
  grants: ['model', 'action.refund'],
  gate: {
    validators: [validators.bound('cap', (input: { cents: number }) => input.cents <= 5000)],
  },
  async run(ctx, order: { orderId: string }) {
    await ctx.call('model', 'ask', order, () => reach('asked'));
    const paid = await ctx.action({
      operationId: `refund:${order.orderId}`,
      operationType: 'refund',
      input: { cents: 1200 },
      run: ({ cents }) => ({ result: reach(`paid ${cents}`) }),
    });
    if (process.env.CRASH) process.kill(process.pid, 'SIGKILL');
    return paid.result;
  },
});
