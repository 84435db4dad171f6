import { createAgent, memoryJournal } from '@counterfoil/action-gates';
import { expect, onTestFinished } from 'vitest';

/** A real gate that pays, and the payee's own record of what it was paid. */
export function payouts(anchor, journal = memoryJournal()) {
  const agent = createAgent({ journal, anchor, approve: () => true });
  const paid: string[] = [];
  const pay = (operationId: string, { workflow = 'payouts', during = () => {}, ...rest } = {}) =>
    agent.session(workflow).action({
      operationId,
      operationType: 'pay',
      input: { amount: 100 },
      async run() {
        paid.push(operationId);
        await during();
        return { result: 'paid' };
      },
      ...rest,
    });
  // An audit waits for anchoring in the background, which must not run on into the next test.
  onTestFinished(async () => void (await agent.gate.audit().catch(() => {})));
  return { gate: agent.gate, journal, paid, pay };
}

export const expectBlocked = (action: Promise<unknown>, code: string) =>
  expect(action).rejects.toMatchObject({ code: 'CHECKPOINT_FAILED', cause: { code } });
