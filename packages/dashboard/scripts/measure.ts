// Times the opening of a long run, and counts the frames of a body, in Chromium without a GPU.
import { chromium, type Page } from 'playwright-core';
import { openShop, recordLongRun } from '../test/shop.js';

const shop = await openShop();
const runId = await recordLongRun(shop, 10_000);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu'],
});

/** Milliseconds from the start of navigation to the frame in which `selector` is found. */
async function msUntil(page: Page, selector: string): Promise<number> {
  const found = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.now(),
    selector,
  );
  return Math.round(Number(await found.jsonValue()));
}

function framesPerSecond(page: Page, eachFrame = ''): Promise<number> {
  return page.evaluate(`(async () => {
    const start = performance.now();
    let frames = 0;
    for (; performance.now() - start < 3000; frames++) { ${eachFrame}; await new Promise(requestAnimationFrame); }
    return Math.round(frames * 1000 / (performance.now() - start));
  })()`);
}

const rounds = [];
for (let round = 0; round < 5; round++) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(shop.url);
  const listMs = await msUntil(page, '.runs a');
  const clickedMs = await page.getByRole('link', { name: runId }).evaluate((link: HTMLElement) => {
    link.click();
    return Math.round(performance.now());
  });
  const timelineMs = (await msUntil(page, '[role=option]')) - clickedMs;
  const verdictMs = (await msUntil(page, '.stub.good')) - clickedMs;
  const scrollFps = await framesPerSecond(
    page,
    `document.querySelector('.timeline').scrollTop += 900`,
  );
  await page.goto(`${shop.url}#plans`);
  await msUntil(page, 'canvas.body');
  const bodyFps = await framesPerSecond(page);
  await page.goto(`${shop.url}#ranch`);
  await msUntil(page, '.ranch canvas');
  rounds.push({
    listMs,
    timelineMs,
    verdictMs,
    scrollFps,
    bodyFps,
    ranchFps: await framesPerSecond(page),
  });
  await page.close();
}
console.table(rounds);
await browser.close();
await shop.close();
