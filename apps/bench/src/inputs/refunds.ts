import type { Counterfoil, Runner, RunOutcome } from 'counterfoil';
import { ok } from 'node:assert/strict';
import { join } from 'node:path';
import type { Fixtures } from '../harness/suite.js';
import { growingHistory } from './programs.js';

/** A database on disk, and an agent that chats for some turns and then takes one action. */
export interface Refunds {
  readonly counterfoil: Counterfoil;
  readonly runner: Runner<string>;
  /** Makes a new run, and throws unless it ends with a signed receipt. */
  readonly record: () => Promise<RunOutcome & { status: 'completed' }>;
}

export async function openRefunds({ folder }: Fixtures, turns: number): Promise<Refunds> {
  const { defineRunner, open } = await import('counterfoil');
  const { program } = growingHistory(turns, 700);
  const runner = defineRunner({
    name: 'refund',
    grants: ['model', 'action.refund'],
    keepArgs: true,
    gate: { approve: () => ({ approved: true, by: 'policy' }) },
    async run(ctx, orderId: string) {
      await program(ctx);
      const { result } = await ctx.action({
        operationId: `refund:${orderId}`,
        operationType: 'refund',
        input: { cents: 1200 },
        run: ({ cents }) => ({ result: cents }),
      });
      return result;
    },
  });
  const counterfoil = await open({ database: join(folder, 'counterfoil.db') });
  return {
    counterfoil,
    runner,
    async record() {
      const outcome = await counterfoil.run(runner, crypto.randomUUID());
      ok(outcome.status === 'completed' && outcome.signedReceipt !== undefined);
      return outcome;
    },
  };
}
