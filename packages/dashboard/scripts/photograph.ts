// Saves a picture of every view, light and dark, wide and narrow, in the folder given.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { openShop } from '../test/shop.js';

const folder = process.argv[2] ?? '.';
const shop = await openShop();
const first = await shop.complete('A-15', 1250);
await shop.record('invoice', { month: 'May' }, () => Promise.reject(new Error('No ledger')));
const second = await shop.complete('A-16');
await shop.ask('payout:2291', { cents: 125_000, to: 'Supplier 114' }, 'low');
await shop.ask('payout:2292', {
  cents: 98_000,
  to: 'billing@ex\u0430mple.com',
  memo: 'Invoice \u202E4471',
});
await shop.start('A-17', 8900);
const bundle = JSON.stringify(await shop.export(second));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const colorScheme of ['light', 'dark'] as const) {
  for (const width of [1280, 390]) {
    const page = await browser.newPage({
      colorScheme,
      reducedMotion: 'reduce',
      viewport: { width, height: 800 },
    });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
    const save = async (name: string) => {
      await page.waitForTimeout(500);
      await page.screenshot({
        path: join(folder, `${name}-${colorScheme}-${width}.png`),
        fullPage: true,
      });
    };
    await page.goto(shop.url);
    await save('runs');
    const buffer = Buffer.from(bundle.replace('Desk lamp', 'Gold lamp'));
    await page
      .getByLabel('Check a file')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
    await save('file');
    await page.goto(`${shop.url}#run?id=${second}`);
    await page.getByRole('option', { name: 'classify' }).click();
    await save('run');
    await page.goto(`${shop.url}#compare?a=${first}&b=${second}`);
    await press('Next');
    await save('compare');
    await page.goto(`${shop.url}#operations?id=payout:2292`);
    await save('operations');
    await press('Approve…');
    await save('approve');
    await page.goto(`${shop.url}#plans`);
    await press('Run');
    await save('plans');
    await page.goto(`${shop.url}#ranch`);
    await press('Skip to a proposal');
    await press('Preview');
    await save('offspring');
    await press('Admit to the ranch');
    await save('ranch');
    await page.close();
  }
}
await browser.close();
await shop.close();
