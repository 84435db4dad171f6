import { expect, test } from 'vitest';
import { replaceSection } from '../src/harness/page.js';
import { formatTable } from '../src/harness/table.js';
import { paying } from '../src/inputs/payments.js';

const peer = (itemMs, target) => ({ name: 'peer', itemMs, target });
const row = (...peers) => ({ name: 'work', ours: { itemMs: 1 }, peers });
const lastLine = (suite, results) => formatTable(suite, results).split('\n').at(-1);

test.each([
  [3, { faster: 3 }, '3× faster', false],
  [2.99, { faster: 3 }, '2.99× faster', true],
  [0.25, { within: 4 }, '4× slower', false],
  [0.2, { within: 4 }, '5× slower', true],
])('a peer that takes %s times as long, against %o', (itemMs, target, ratio, isMissed) => {
  const line = lastLine({}, [row(peer(itemMs, target))]);
  expect(line).toContain(ratio);
  expect(line.includes('missed')).toBe(isMissed);
});

test('the mean is over the fastest peer that has a target, and only of a whole suite', () => {
  const target = { faster: 1 };
  const results = [row(peer(2, target), peer(5, target), peer(1)), row(peer(8, target))];
  const suite = { meanTarget: 2, workloads: results };
  expect(lastLine(suite, results)).toMatch(/Geometric mean.*\| 4× faster/);
  expect(lastLine(suite, results.slice(1))).not.toContain('Geometric');
});

test('writing a section leaves the rest of the page', () => {
  const section = (name, text) => `<!-- bench:${name} -->\n\n${text}\n\n<!-- /bench -->\nProse.\n`;
  const page = section('a', 'old') + section('b', 'old');
  expect(replaceSection(page, 'b', '$&')).toBe(section('a', 'old') + section('b', '$&'));
  expect(() => replaceSection(page, 'c', '')).toThrow();
});

test.each([
  ['repeats an effect', (pay) => pay],
  ['skips the effect', () => async (payment) => ({ paid: payment.cents })],
])('a side that %s fails its check', async (_, guard) => {
  const contender = await paying(guard, { callers: 4, count: 10 })({});
  await contender.run();
  await expect(contender.check()).rejects.toMatchObject({ code: 'ERR_ASSERTION' });
});
