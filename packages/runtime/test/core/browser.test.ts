import { join } from 'node:path';
import { describeWithChromium, openBundle } from '@counterfoil/test-support/chromium';
import { expect, test } from 'vitest';
import { Runtime } from '../../src/index.js';
import { outputsOf } from './plans.js';

const THOUGHTS = [
  '[0.1,0.2,1e-7] L | square | mean | report area',
  '["Größe","水","🌱"] | sort desc',
  'route a to c in {"a":["b"],"b":["c"]} blocked [] | simulate "walk"',
  'weighted mean [10,20] weights [3,1] L',
];

describeWithChromium('in Chromium', (browser) => {
  test('a thought has the id and outputs that it has in Node, whatever the seed', async () => {
    const cases = THOUGHTS.flatMap((thought) =>
      [{}, ...Array.from({ length: 20 }, (_, seed) => ({ seed }))].map((options) => [
        thought,
        options,
      ]),
    );
    const page = await openBundle(browser(), join(import.meta.dirname, '../../src/index.ts'));
    const inBrowser = await page.evaluate(
      (cases) =>
        cases.map(([thought, options]) => {
          const runtime = new globalThis.bundle.Runtime();
          const { colors } = new globalThis.bundle.Runtime().create(thought, options).artifact;
          const { id } = runtime.recover({ colors });
          return [id, runtime.run(id).result.tasks.map((task) => task.output)];
        }),
      cases,
    );
    const runtime = new Runtime();
    const ids = cases.map(([thought, options]) => runtime.create(thought, options).artifact.id);
    expect(inBrowser).toEqual(ids.map((id) => [id, outputsOf(runtime.run(id))]));
  });
});
