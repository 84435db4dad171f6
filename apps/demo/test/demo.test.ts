import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { serve } from '@counterfoil/test-support/loopback';
import { forkTypeScript, SOURCE_FLAGS } from '@counterfoil/test-support/processes';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { open } from 'counterfoil';
import { expect, onTestFinished, test } from 'vitest';
import { scriptedCompletion } from '../src/services/scripted-model.js';

/** Workers share the demo's output pipes, so `closed` settles only once none of them is left. */
function startDemo({ cwd = scratchFolder(), args = [], env = {}, flags = [] } = {}) {
  const child = forkTypeScript(new URL('../src/main.ts', import.meta.url), args, {
    cwd,
    env: { ...process.env, NO_COLOR: '1', OPENAI_API_KEY: '', ...env },
    execArgv: [...SOURCE_FLAGS, ...flags],
    silent: true,
  });
  onTestFinished(() => void child.kill());
  const demo = { child, output: '', closed: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (demo.output += text));
  }
  return demo;
}

async function runDemo(options) {
  const demo = startDemo(options);
  const [code] = await demo.closed;
  return { code, output: demo.output };
}

test('every claim holds, twice in one folder, and the runs are left to look at', async () => {
  const cwd = scratchFolder();
  for (let round = 0; round < 2; round++) {
    const { code, output } = await runDemo({ cwd });
    expect(code, output).toBe(0);
    expect(output.match(/^\d(?= )/gm)).toEqual(['1', '2', '3', '4', '5', '6', '7']);
    expect(output).toContain('a script, not an AI');
  }
  const database = join(cwd, '.counterfoil/demo');
  expect(existsSync(join(database, 'plan.svg'))).toBe(true);
  const counterfoil = await open({ database, create: false });
  const runs = await counterfoil.runs();
  await counterfoil.close();
  expect(runs.map(({ status }) => status).sort()).toEqual(['completed', 'completed', 'failed']);
});

test('a reconciler that misses the payment causes a second, and the demo fails', async () => {
  const flags = [`--import=${new URL('blind-reconciler.ts', import.meta.url).href}`];
  const { code, output } = await runDemo({ flags });
  expect(code).toBe(1);
  expect(output).toContain('✗ The reconciler finds the payment');
  expect(output).toContain('pay_2');
  expect(output).not.toContain('Every claim held');
});

test('a model of your own is asked with your key, and its wrong amount fails the demo', async () => {
  const asked = new Set();
  const model = await serve(async (request, response) => {
    const chat = await json(request);
    asked.add(`${chat.model} ${request.headers.authorization}`);
    const answer = JSON.stringify(scriptedCompletion(chat)).replace(':500,', ':50,');
    response.setHeader('content-type', 'application/json').end(answer);
  });
  onTestFinished(model.close);
  const env = { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'own-key' };
  const { code, output } = await runDemo({ args: ['--model', 'own'], env });
  expect([code, ...asked]).toEqual([1, 'own Bearer own-key']);
  expect(output).toMatch(/✗ The right refund.*\n.*\$41\.50/);
});

test('--model without a key says what is missing', async () => {
  const { code, output } = await runDemo({ args: ['--model', 'own'] });
  expect([code, output]).toEqual([1, expect.stringContaining('OPENAI_API_KEY')]);
});

test.each(['SIGINT', 'SIGKILL'])('%s to the demo alone leaves no worker behind', async (signal) => {
  const demo = startDemo();
  // At the first claim, a worker is alive and has the database open.
  demo.child.stdout.on('data', () => demo.output.includes('✓') && demo.child.kill(signal));
  expect(await demo.closed).toEqual([null, signal]);
});
