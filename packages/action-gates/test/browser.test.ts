import { join } from 'node:path';
import { describeWithChromium, openBundle } from '@counterfoil/test-support/chromium';
import { expect, test } from 'vitest';
import { verifyEvidence } from '../src/index.js';

describeWithChromium('in a browser', (browser) => {
  test('an action runs once, and its evidence verifies in Node', async () => {
    const page = await openBundle(browser(), join(import.meta.dirname, '../src/index.ts'));
    const { runs, eventHash, evidence } = await page.evaluate(async () => {
      const { createAgent, memoryJournal } = globalThis.bundle;
      const agent = createAgent({ journal: memoryJournal(), approve: () => true });
      let runs = 0;
      const run = () => ({ result: ++runs });
      const action = { operationId: 'a', operationType: 'pay', input: 'é', run };
      await agent.session('w').action(action);
      const { eventHash } = await agent.session('w').action(action);
      return { runs, eventHash, evidence: await agent.gate.evidence('a') };
    });
    expect(runs).toBe(1);
    expect(verifyEvidence(evidence, { eventHash }).ok).toBe(true);
  });
});
