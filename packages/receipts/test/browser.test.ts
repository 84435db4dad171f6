import { join } from 'node:path';
import { describeWithChromium, openBundle } from '@counterfoil/test-support/chromium';
import { expect, test } from 'vitest';
import { buildReceipt, generateKeyPair, signReceipt, verifyBundle } from '../src/index.js';
import { recordSample, replaySample } from './support/sample-run.js';
import { server } from './support/servers.js';

const PASSED = { integrity: 'passed', signature: 'passed', replay: 'passed' };

describeWithChromium('in Chromium', (browser) => {
  const open = () => openBundle(browser(), join(import.meta.dirname, 'support/browser-entry.ts'));
  const model = () =>
    server((_request, response) =>
      response.setHeader('access-control-allow-origin', '*').end('é 😀'),
    );

  test('a trace from Node replays and verifies', async () => {
    const { url, close } = await model();
    const finished = await recordSample(url);
    await close();
    const { privateKey, publicKey } = await generateKeyPair();
    const file = JSON.stringify({
      trace: finished.trace,
      signedReceipt: await signReceipt(buildReceipt(finished), privateKey),
    });
    const verdict = await (
      await open()
    ).evaluate(
      ([file, publicKeys, url]) =>
        bundle.verifyBundle(bundle.readBundle(file), {
          publicKeys,
          replay: (trace) => bundle.replaySample(trace, url),
        }),
      [file, publicKey, url],
    );
    expect(verdict).toMatchObject(PASSED);
  });

  test('a trace from Chromium replays and verifies in Node', async () => {
    const { url, close } = await model();
    const [file, publicKeys] = await (
      await open()
    ).evaluate(async (url) => {
      const finished = await bundle.recordSample(url);
      const { privateKey, publicKey } = await bundle.generateKeyPair();
      const signedReceipt = await bundle.signReceipt(bundle.buildReceipt(finished), privateKey);
      return [JSON.stringify({ trace: finished.trace, signedReceipt }), publicKey];
    }, url);
    await close();
    const exported = JSON.parse(file);
    expect(exported.trace.calls[2]).toMatchObject({ name: 'put', inTurn: true });
    expect(
      await verifyBundle(exported, { publicKeys, replay: (trace) => replaySample(trace, url) }),
    ).toMatchObject(PASSED);
  });
});
