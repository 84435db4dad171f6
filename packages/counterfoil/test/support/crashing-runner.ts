import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { defineRunner } from '../../src/index.js';

export const effectsIn = (ledger) =>
  existsSync(ledger) ? readFileSync(ledger, 'utf8').trim().split('\n') : [];

/** A runner that writes each effect to `ledger`, and calls `reach` at each point where it can die. */
export function crashingRunner(ledger, reach = (_point) => {}) {
  const effect = (name, result) => {
    reach(`before ${name}`);
    appendFileSync(ledger, `${name}\n`);
    reach(`in ${name}`);
    return result;
  };
  const lookUp = () =>
    effectsIn(ledger).includes('pay')
      ? { status: 'confirmed', result: 'paid' }
      : { status: 'not_executed' };
  return defineRunner({
    name: 'refund',
    grants: ['model', 'action.refund'],
    retryable: ['model'],
    gate: { approve: () => true, reconcilers: { refund: lookUp }, leaseMs: 300, settleMs: 1 },
    async run(ctx) {
      reach('at the start');
      const cents = await ctx.call('model', 'decide', null, () => effect('decide', 500));
      reach('after decide');
      const { result } = await ctx.action({
        operationId: 'refund:1',
        operationType: 'refund',
        input: { cents },
        run: () => effect('pay', { result: 'paid' }),
      });
      reach('after pay');
      return result;
    },
  });
}
