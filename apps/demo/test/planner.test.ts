import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { serve } from '@counterfoil/test-support/loopback';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { open, Runtime } from 'counterfoil';
import OpenAI from 'openai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { modelPlanner } from '../src/agent/planner.js';

const intentIn = (unit) =>
  JSON.stringify({
    format: 'quineling-intent',
    name: 'Difference',
    thought: 'Take the fee off the price.',
    inputs: [
      { id: 'price', value: 4200, type: { kind: 'number', unit: 'cent' } },
      { id: 'fee', value: 500, type: { kind: 'number', unit } },
    ],
    steps: [
      { id: 'rest', op: 'arithmetic', inputs: ['price', 'fee'], params: { operator: 'sub' } },
    ],
    outputs: ['rest'],
  });

async function modelSaying(answers) {
  const chats = [];
  const server = await serve(async (request, response) => {
    const message = { content: answers[chats.push(await json(request)) - 1] };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ message }] }));
  });
  onTestFinished(server.close);
  return { chats, server };
}

/** The thought is shorter than any answer, so a span into an answer would be refused. */
async function propose(answers) {
  const { chats, server } = await modelSaying(answers);
  const openai = new OpenAI({ baseURL: server.url, apiKey: 'none' });
  const planner = modelPlanner({ openai, model: 'test', instructions: [], onDraft() {} });
  return { chats, created: await new Runtime().propose('Refund', planner) };
}

test("each refused draft goes back to the model with the compiler's diagnostics", async () => {
  const { chats, created } = await propose(['{"format":', intentIn('USD'), intentIn('cent')]);
  expect(created.artifact.intent).toMatchObject(JSON.parse(intentIn('cent')));
  expect(chats[2].messages.slice(-4).map(({ content }) => content)).toEqual([
    '{"format":',
    expect.stringContaining('"syntax"'),
    intentIn('USD'),
    expect.stringContaining('"unit-type"'),
  ]);
});

test('after three drafts it gives up, with the last diagnostics', async () => {
  const { chats, created } = await propose([null, 'I am sorry, I cannot.', intentIn('USD')]);
  expect(chats).toHaveLength(3);
  expect(created).toMatchObject({ status: 'inconsistent', diagnostics: [{ code: 'unit-type' }] });
});

test('the recipe in the docs corrects a plan, and replays with the model gone', async () => {
  const page = readFileSync(new URL('../../../docs/planning.md', import.meta.url), 'utf8');
  const [, recipe] = [...page.matchAll(/```ts\n(.*?)```/gs)].at(-1);
  const folder = scratchFolder();
  symlinkSync(
    join(import.meta.dirname, '../node_modules'),
    join(folder, 'node_modules'),
    'junction',
  );
  writeFileSync(join(folder, 'planner.ts'), recipe);
  const { default: runner } = await import(join(folder, 'planner.ts'));

  const { chats, server } = await modelSaying([intentIn('USD'), intentIn('cent')]);
  vi.stubEnv('OPENAI_BASE_URL', server.url);
  onTestFinished(() => void vi.unstubAllEnvs());
  const counterfoil = await open({ database: folder });
  const { runId, output, receipt } = await counterfoil.run(runner, 'Refund');
  expect(output).toEqual([3700]);
  expect(chats[1].messages.at(-1).content).toContain('unit-type');
  await server.close();
  expect(await counterfoil.replay(runner, runId)).toBe(receipt.fp);
  await counterfoil.close();
});
