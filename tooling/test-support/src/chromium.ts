import { build } from 'esbuild';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import which from 'which';
import { serve } from './loopback.js';
import { describeIfFound } from './needs.js';

/** A suite with one real Chromium, found through `CHROMIUM` or on the PATH. */
export function describeWithChromium(name: string, body: (browser: () => Browser) => void): void {
  const found =
    process.env.CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome']
      .map((command) => which.sync(command, { nothrow: true }))
      .find((path) => path !== null);
  describeIfFound(name, { found, otherwise: 'Chromium is not on the PATH' }, (executablePath) => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
    });
    afterAll(() => browser.close());
    body(() => browser);
  });
}

/**
 * Opens a loopback page, closed when the test ends, on which the exports of the TypeScript file
 * `entry` are `globalThis.bundle`.
 */
export async function openBundle(browser: Browser, entry: string): Promise<Page> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    platform: 'browser',
    globalName: 'bundle',
    conditions: ['@counterfoil/source'],
  });
  const server = await serve((_request, response) => response.end('<!doctype html>'));
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    await server.close();
  });
  await page.goto(server.url);
  for (const file of outputFiles) await page.addScriptTag({ content: file.text });
  return page;
}
