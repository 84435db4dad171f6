import { join } from 'node:path';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { onTestFinished, vi } from 'vitest';
import { defineRunner, open } from '../../src/index.js';

export const scratchDatabase = () => join(scratchFolder(), 'runs.db');

/** An open database that is closed when the test ends. */
export async function opened(options = {}) {
  const counterfoil = await open({ ...options, database: options.database ?? scratchDatabase() });
  onTestFinished(() => counterfoil.close());
  return counterfoil;
}

export const payer = () => vi.fn(async ({ cents }) => ({ result: { paid: cents } }));

export const refundOf = (id, run, input = { cents: 500 }) => ({
  operationId: `refund:${id}`,
  operationType: 'refund',
  input,
  run,
});

export const runnerOf = (run, options = {}) =>
  defineRunner({ name: 'refund', grants: ['orders', 'mail', 'action.refund'], run, ...options });

export const approving = {
  gate: { approve: () => ({ approved: true, by: 'policy' }), settleMs: 1 },
};

export async function approve({ gate }, operationId) {
  const { inputCommitment } = await gate.get(operationId);
  await gate.approve(operationId, { inputCommitment, by: 'on-call' });
}

export const resumableIds = async (counterfoil) =>
  (await counterfoil.runs({ resumable: true })).map(({ runId }) => runId);
