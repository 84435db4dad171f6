import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent } from '@counterfoil/action-gates';
import { sqliteStore } from '@counterfoil/store-sqlite';
import { describeWithChromium } from '@counterfoil/test-support/chromium';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openShop, recordLongRun } from './shop.js';

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>';
const PATIENTLY = { timeout: 30_000 };

describeWithChromium('the app', (browser) => {
  beforeAll(async () => {
    await build({
      configFile: join(import.meta.dirname, '../vite.app.config.ts'),
      logLevel: 'error',
    });
  });

  /** A shop and a page, which must neither throw nor ask any other server for anything. */
  async function open(options?) {
    const shop = await openShop(options);
    const page = await browser().newPage({
      reducedMotion: 'reduce',
      viewport: { width: 1280, height: 900 },
    });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error));
    page.on(
      'request',
      (request) => request.url().startsWith(shop.url) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await page.close();
      await shop.close();
      expect(faults).toEqual([]);
    });
    const region = (name) => page.getByRole('region', { name, exact: true });
    const press = (name, within = page) =>
      within.getByRole('button', { name, exact: true }).first().click();
    return {
      shop,
      page,
      region,
      press,
      visit: (hash = '') => page.goto(shop.url + hash),
      sees: (name, text) =>
        expect
          .poll(() => (name ? region(name) : page.locator('body')).innerText(), PATIENTLY)
          .toMatch(text),
      async decide(label) {
        await press(`${label}…`);
        await page.getByLabel('Your name').fill('on-call');
        await press(label, page.getByRole('dialog'));
      },
      async drop(text) {
        await page.getByRole('heading', { level: 1 }).waitFor();
        const dataTransfer = await page.evaluateHandle((content) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([content], 'run.json'));
          return transfer;
        }, text);
        await page.dispatchEvent('main', 'drop', { dataTransfer });
      },
    };
  }

  describe('runs', () => {
    test('opens a run, and its crossings by mouse and by keyboard', async () => {
      const { shop, page, visit, sees } = await open();
      const runId = await shop.complete('A-17');
      await visit();
      await page.getByRole('link', { name: runId }).click();
      await sees('Verdict', 'Signed and intact');
      await page.getByRole('option', { name: 'model classify' }).click();
      await sees('Crossing 4', /The lamp arrived cracked[^]*damaged/);
      await page.keyboard.press('ArrowUp');
      await sees('Crossing 3', /Error[^]*Timed out/);
      await page.keyboard.press('ArrowUp');
      await sees('Crossing 2', 'Made by crossing 0');
    });

    test('pages and filters the list', async () => {
      const { shop, page, visit, sees } = await open();
      for (let index = 0; index < 26; index++)
        await shop.record(`job-${index}.`, {}, async () => index);
      await visit();
      await sees('', 'job-25.');
      await page.getByRole('link', { name: 'Older' }).click();
      await sees('', 'job-0.');
      expect(await page.locator('tbody tr').count()).toBe(1);
      await page.getByRole('link', { name: 'Failed' }).click();
      await sees('', 'No runs to show');
    });

    test('draws only the rows in view of a long run', async () => {
      const { shop, page, visit, sees } = await open();
      await visit(`#run?id=${await recordLongRun(shop, 2000)}`);
      await page.getByRole('listbox').press('End');
      await sees('Crossing 1999', 'Order 1999.');
      await page.getByRole('option', { selected: true }).waitFor();
      expect(await page.getByRole('option').count()).toBeLessThan(50);
    });

    test('marks the first difference of two runs', async () => {
      const { shop, page, visit, sees, press } = await open();
      for (const cents of [4200, 9900]) {
        await shop.record('quote', {}, async (host) => {
          await host.call('orders', 'get', {}, () => 'same');
          return host.call('model', 'decide', {}, () => ({ cents }));
        });
      }
      await visit();
      for (const index of [1, 0]) await page.getByRole('checkbox').nth(index).check();
      await press('Compare');
      await sees('First difference', /\$\.cents[^]*4200[^]*9900/);
      expect(await page.getByRole('option', { name: /decide.*First difference/ }).count()).toBe(2);
    });

    test('verifies a sound file, and no edited one', async () => {
      const { shop, visit, sees, drop } = await open();
      const bundle = await shop.export(await shop.complete('A-17'));
      const edited = (part, from, to) =>
        JSON.stringify({
          ...bundle,
          [part]: JSON.parse(JSON.stringify(bundle[part]).replace(from, to)),
        });
      await visit();
      await drop(`\uFEFF${JSON.stringify(bundle, null, 2).replaceAll('\n', '\r\n')}`);
      await sees('Verdict', /^Verified/);
      await drop(edited('trace', 'Desk lamp', 'Gold lamp'));
      await sees('Verdict', /^Not verified[^]*Integrity\s+Failed/);
      await drop(edited('actions', '4200', '42'));
      await sees('Verdict', /^Not verified[^]*Signature\s+Passed[^]*Actions\s+Failed/);
      await drop(JSON.stringify(bundle).slice(0, 500));
      await sees('', 'cut off');
    });

    test.each([
      ['its actions', { checkActions: undefined }, /Actions\s+Not checked/],
      ['its signature', { publicKeys: [] }, /Signature\s+Not checked/],
    ])('does not call a file verified with %s unchecked', async (_, options, line) => {
      const { shop, visit, sees, drop } = await open(options);
      await visit();
      await drop(JSON.stringify(await shop.export(await shop.complete('A-17'))));
      await sees('Verdict', /^Partly checked/);
      await sees('Verdict', line);
    });
  });

  describe('files', () => {
    test('says that evidence was left out for a secret, and not that an edit could hide', async () => {
      const reasons = [{ code: 'secret-evidence', message: 'It held a secret.' }];
      const checkActions = () => ({ status: 'not-checked', reasons });
      const { shop, visit, sees, drop } = await open({ checkActions });
      await visit();
      await drop(JSON.stringify(await shop.export(await shop.complete('A-17'))));
      await sees('Verdict', /^Partly checked\s+What it shows is as a trusted key signed it/);
      await sees('Verdict', /Actions\s+Not checked\s+It held a secret/);
    });

    test.each([
      ['#file', 500],
      ['#plans', 16],
    ])('%s refuses a file of over %i MiB', async (hash, mib) => {
      const { page, visit, sees } = await open();
      const path = join(scratchFolder(), 'large.json');
      writeFileSync(path, '');
      truncateSync(path, mib * 2 ** 20 + 1);
      await visit(hash);
      await page.locator('input[type=file]').setInputFiles(path);
      await sees('', `over the limit of ${mib} MiB`);
    });
  });

  describe('operations', () => {
    test('approves a rejected action after all, and withdraws the approval', async () => {
      const { shop, visit, sees, decide } = await open();
      const status = async () => (await shop.gate.get('payout:7')).status;
      await shop.ask('payout:7', { cents: 5 });
      await visit('#operations');
      await decide('Reject');
      await decide('Approve after all');
      await sees('History', /Rejected by on-call[^]*Approved by on-call/);
      expect(await status()).toBe('APPROVED');
      await decide('Withdraw approval');
      await sees('History', /Approved by on-call[^]*Rejected by on-call/);
      expect(await status()).toBe('REJECTED');
    });

    test('marks as reviewed an action that succeeded after its next attempt began', async () => {
      const { shop, visit, sees, decide } = await open();
      await shop.succeedTwice('payout:7');
      await visit('#operations');
      await decide('Mark as reviewed');
      await sees('History', 'Reviewed by on-call');
      expect(await shop.gate.get('payout:7')).toMatchObject({
        status: 'CONFIRMED',
        needsReview: false,
      });
    });

    test('refuses a result whose number would be rounded', async () => {
      const { shop, page, visit, sees, press } = await open();
      await shop.ask('payout:7', { cents: 5 }, 'low');
      await visit('#operations');
      await press('It happened…');
      await page.getByLabel('Your name').fill('on-call');
      await page.getByLabel('The result').fill('{"id":9007199254740993}');
      await press('It happened', page.getByRole('dialog'));
      await sees('', 'too long to keep exactly');
      expect((await shop.gate.get('payout:7')).status).toBe('UNKNOWN');
    });

    test('approves an action that arrives, so that its run can finish', async () => {
      const { shop, page, visit, sees, decide } = await open();
      await visit('#operations');
      await sees('', 'Nothing needs you');
      const runId = await shop.start('A-17');
      await sees('Operation', /cents\s+4200/);
      await decide('Approve');
      await sees('History', 'Approved by on-call');
      expect(shop.paid).toEqual([]);
      await page.getByRole('link', { name: 'See the run' }).click();
      await sees('', 'Not finished');
      await shop.resume(runId, 'A-17');
      await sees('Verdict', 'Signed and intact');
      expect(shop.paid).toEqual(['refund:A-17']);
    });

    test('keeps to the operation being read when another arrives', async () => {
      const { shop, visit, sees, decide } = await open();
      await shop.ask('small', { cents: 5 });
      await visit('#operations');
      await sees('Operation', 'small');
      await shop.ask('large', { cents: 500_000 });
      await sees('', 'large');
      await decide('Reject');
      await sees('History', 'Rejected by on-call');
      expect((await shop.gate.get('small')).status).toBe('REJECTED');
      expect((await shop.gate.get('large')).status).toBe('AWAITING_APPROVAL');
    });

    test.each([
      ['It happened', 'CONFIRMED'],
      ['It did not happen', 'NOT_EXECUTED'],
    ])('resolves an unknown outcome with “%s”', async (label, status) => {
      const { shop, visit, sees, decide } = await open();
      await shop.ask('payout:7', { cents: 5 }, 'low');
      await visit('#operations');
      await decide(label);
      await sees('History', 'by on-call');
      expect((await shop.gate.get('payout:7')).status).toBe(status);
    });

    test('halts, and lifts the halt', async () => {
      const { shop, page, visit, sees, decide } = await open();
      await visit();
      await decide('Halt');
      await sees('', 'All actions are halted');
      await shop.ask('payout:7', {}, 'low');
      expect((await shop.gate.get('payout:7'))?.attempt ?? 0).toBe(0);
      await decide('Lift the halt');
      await page.getByRole('button', { name: 'Halt…', exact: true }).waitFor();
      expect(await shop.gate.currentHalt()).toBeUndefined();
    });

    test('shows all of an input, with misleading characters spelled out', async () => {
      const { shop, visit, sees, region } = await open();
      const input = {
        to: 'p\u0430y\u202Egro.',
        'ce\u200Bnts': 10n ** 20n,
        memo: `${'x'.repeat(9000)} the end`,
      };
      await shop.ask('payout:7', input);
      await visit('#operations');
      await sees('Operation', 'Read with care');
      const text = await region('Operation').innerText();
      for (const part of ['U+0430', 'U+202E', 'ceU+200Bnts', '100000000000000000000', 'the end'])
        expect(text).toContain(part);
      expect(text).not.toMatch(/[\u202E\u200B]/);
    });
  });

  describe('plans', () => {
    test('marks an error in a thought, then runs and reproduces the fix', async () => {
      const { page, visit, sees, press } = await open();
      await visit('#plans');
      await page.getByLabel('Your thought').fill('[2,4,6] L | summ');
      await sees('Thought', 'Expected one of');
      expect(await page.locator('.editor u').innerText()).toBe('summ');
      await page.getByLabel('Your thought').fill('[2,4,6] L | sum');
      await sees('Steps', 'list of L');
      await page.getByLabel('Cycles').selectOption('3');
      await press('Run');
      await page.getByLabel('Cycle shown').selectOption('3');
      await sees('Result', /step1\s+12/);
      await press('Reproduce');
      await sees('Result', 'Reproduced');
    });

    test('selects a step from its tissue, and the reverse', async () => {
      const { page, visit, region } = await open();
      await visit('#plans');
      const canvas = region('Body').getByRole('img');
      const picture = () => canvas.evaluate((element) => element.toDataURL());
      const pressed = region('Steps').getByRole('button', { pressed: true });
      const brightest = () =>
        canvas.evaluate((element) => {
          const { data } = element
            .getContext('2d')
            .getImageData(0, 0, element.width, element.height);
          let best = 0;
          for (let at = 0; at < data.length; at += 4) if (data[at + 1] > data[best + 1]) best = at;
          const scale = element.clientWidth / element.width;
          return { x: ((best / 4) % element.width) * scale, y: (best / 4 / element.width) * scale };
        });
      await expect.poll(async () => (await brightest()).y, PATIENTLY).toBeGreaterThan(0);
      const plain = await picture();
      await canvas.click({ position: await brightest() });
      await pressed.click();
      await expect.poll(picture, PATIENTLY).toBe(plain);
      await page.getByRole('button', { name: 'step2' }).click();
      await expect.poll(picture, PATIENTLY).not.toBe(plain);
    });

    test('reads the lens in each of its states', async () => {
      const { page, visit, sees, press } = await open();
      await visit('#plans');
      await page.getByLabel('Step to read').selectOption('step2');
      await sees('Lens', 'Missing');
      await press('Run');
      await sees('Lens', 'Valid: 115');
      for (const [field, value, state] of [
        ['Low', '150', 'Underflow: 115'],
        ['Low', '0', 'Valid'],
        ['High', '100', 'Overflow: 115'],
        ['Field', 'absent', 'Invalid'],
      ]) {
        await page.getByLabel(field, { exact: true }).fill(value);
        await sees('Lens', 'Stale');
        await press('Run');
        await sees('Lens', state);
      }
      await page.getByLabel('Low', { exact: true }).fill('900');
      await sees('Lens', 'the lower one first');
    });

    test.each(['Export harmonics', 'Export colours'])('recovers from “%s”', async (button) => {
      const { page, visit, sees, press, region } = await open();
      await visit('#plans');
      const id = await region('Genomes').locator('code').innerText();
      const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
      await press('Budget');
      await sees('Steps', 'budget');
      await page.getByLabel('Recover from a file').setInputFiles(await download.path());
      await sees('Genomes', id);
    });
  });

  test('admits a child to the ranch', async () => {
    const { page, visit, sees, press } = await open();
    await visit('#ranch');
    await sees('Arena', '8 residents');
    await press('Skip to a proposal');
    await press('Preview');
    await page.getByRole('img', { name: 'Their child' }).waitFor();
    expect(await page.getByRole('dialog').getByRole('figure').count()).toBe(3);
    await press('Admit to the ranch');
    await sees('Residents', /Child 1\s+In the nursery/);
    await sees('Lineage', 'Child 1');
    await sees('Proposals', 'None yet');
    await press('Skip to a proposal');
    await sees('Proposals', 'Preview');
  });

  test('switches theme, and keeps the words round a body light in both', async () => {
    const { page, visit, press, region } = await open();
    const inkOf = (part) => part.evaluate((element) => getComputedStyle(element).color);
    await visit('#plans');
    const onBody = await inkOf(region('Body'));
    expect(await inkOf(page.locator('h1'))).not.toBe(onBody);
    await press('Switch between light and dark');
    await expect.poll(() => inkOf(page.locator('h1')), PATIENTLY).toBe(onBody);
  });

  test('shows markup in a prompt, an input and a program’s name as text', async () => {
    const { shop, page, visit, sees } = await open();
    const inert = async (name) => {
      await sees(name, MARKUP);
      expect(await page.locator('img, b').count()).toBe(0);
    };
    const runId = await shop.record(MARKUP, {}, (host) =>
      host.call('model', 'ask', { prompt: MARKUP }, () => 1),
    );
    await shop.ask('payout:7', { memo: MARKUP });
    await visit(`#run?id=${runId}`);
    await page.getByRole('option').click();
    await inert('Crossing 0');
    await visit('#operations');
    await inert('Operation');
    await visit('#plans');
    const inputs = [{ id: 'x', value: true, type: { kind: 'boolean' } }];
    const steps = [{ id: 'y', op: 'all', inputs: ['x'], params: {} }];
    const intent = {
      format: 'quineling-intent',
      name: MARKUP,
      thought: 't',
      inputs,
      steps,
      outputs: ['y'],
    };
    await page.getByLabel('Your thought').fill(JSON.stringify(intent));
    await inert('Body');
  });

  test('says what to do with no store, and with no server', async () => {
    const { traces, journal } = sqliteStore(join(scratchFolder(), 'absent.db'), { create: false });
    const { page, visit, sees } = await open({ traces, gate: createAgent({ journal }).gate });
    for (const view of ['#runs', '#operations']) {
      await visit(view);
      await sees('', 'Start a run with counterfoil run');
    }
    await page.context().setOffline(true);
    await sees('', 'Run "counterfoil dashboard" again');
  });
});
