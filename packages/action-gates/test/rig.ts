import { expect, vi } from 'vitest';
import { createAgent, memoryJournal } from '../src/index.js';

/** An agent that approves everything, and `pay`, which takes one action through it. */
export function rig(options = {}) {
  const { journal = memoryJournal(), workflow = 'payouts' } = options;
  const agent = createAgent({ approve: () => true, settleMs: 0, ...options, journal });
  const run = vi.fn(async () => ({ result: 'paid', transactionHash: '0x1' }));
  const action = { operationId: 'a', operationType: 'pay', input: { cents: 5 }, run };
  const pay = (changes = {}) => agent.session(workflow).action({ ...action, ...changes });
  return { journal, gate: agent.gate, run, pay };
}

export const refused = (promise, code, fields = {}) =>
  expect(promise).rejects.toMatchObject({ name: 'ActionError', code, ...fields });

export const UNKNOWN = 'EXTERNAL_ACTION_STATUS_UNKNOWN';
export const dropped = () => Promise.reject(new Error('connection reset'));
export const never = () => new Promise(() => {});
export const by = 'on-call';
