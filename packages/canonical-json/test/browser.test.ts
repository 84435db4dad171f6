import { fileURLToPath } from 'node:url';
import { describeWithChromium, openBundle } from '@counterfoil/test-support/chromium';
import { expect, test } from 'vitest';
import { digest, encode } from '../src/index.js';

describeWithChromium('in Chromium', (browser) => {
  test('a value decodes, encodes and digests as it does in Node', async () => {
    const page = await openBundle(
      browser(),
      fileURLToPath(new URL('../src/index.ts', import.meta.url)),
    );
    const bytes = Uint8Array.from({ length: 20_000 }, (_, index) => index * 7);
    const json = encode({ bytes, text: 'é😀\n'.repeat(9000), error: new TypeError('no'), n: 0.1 });
    const inBrowser = await page.evaluate(
      (text) => bundle.digest(bundle.encode(bundle.decode(JSON.parse(text)))),
      JSON.stringify(json),
    );
    expect(inBrowser).toBe(digest(json));
  });
});
