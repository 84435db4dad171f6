import { scratchFolder } from '@counterfoil/test-support/scratch';
import { open } from 'counterfoil';
import { expect, test } from 'vitest';
import refund from '../refund.js';

test('the small runner waits for approval, then completes and replays', async () => {
  const counterfoil = await open({ database: scratchFolder() });
  const { runId, waitingOn } = await counterfoil.run(refund, { orderId: 'A-17' });
  expect(waitingOn).toEqual([{ operationId: 'refund:A-17', code: 'APPROVAL_REQUIRED' }]);

  const { inputCommitment } = await counterfoil.gate.get('refund:A-17');
  await counterfoil.gate.approve('refund:A-17', { inputCommitment, by: 'on-call' });
  const { output, receipt } = await counterfoil.resume(refund, runId);
  expect(output).toBe('Refunded 1200 cents');
  expect(await counterfoil.replay(refund, runId)).toBe(receipt.fp);
  await counterfoil.close();
});
