import assert from 'node:assert/strict';
import { open, replay, verifyBundle } from 'counterfoil';
import refund from './refund.js';

const counterfoil = await open();
const { runId, status } = await counterfoil.run(refund, { orderId: 'A-17' });
assert.equal(status, 'suspended');

const { operations } = await counterfoil.gate.list({ status: 'AWAITING_APPROVAL' });
for (const { operationId, inputCommitment } of operations) {
  await counterfoil.gate.approve(operationId, { inputCommitment, by: 'on-call' });
}
const outcome = await counterfoil.resume(refund, runId);
assert(outcome.status === 'completed');
// @ts-expect-error The output is a string. Were our types lost, it would be `any`, and this would pass.
outcome.output satisfies number;

const verdict = await verifyBundle(await counterfoil.export(runId), {
  publicKeys: await counterfoil.publicKeys(),
  replay: (trace) => replay(refund, trace),
});
await counterfoil.close();
console.log(JSON.stringify(verdict));
