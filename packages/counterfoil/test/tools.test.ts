import { createOpenAI } from '@ai-sdk/openai';
import { serve } from '@counterfoil/test-support/loopback';
import { json } from 'node:stream/consumers';
import { stepCountIs, streamText, tool } from 'ai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { approve, approving, opened, runnerOf } from './support/desk.js';

const grants = ['model', 'tool', 'action.refund'];
const toolCall = (index, name) => ({
  index,
  id: `c${index}`,
  type: 'function',
  function: { name, arguments: '{"id":"A"}' },
});

/** Asks for two tools at once, then answers. */
async function scriptedModel() {
  const asked = vi.fn();
  const server = await serve(async (request, response) => {
    const { messages } = await json(request);
    asked();
    const [deltas, reason] =
      messages.length === 1
        ? [
            [
              { content: 'Checking. ' },
              { tool_calls: [toolCall(0, 'order')] },
              { tool_calls: [toolCall(1, 'refund')] },
            ],
            'tool_calls',
          ]
        : [[{ content: 'Refunded.' }], 'stop'];
    response.setHeader('content-type', 'text/event-stream');
    for (const choice of [
      ...deltas.map((delta) => ({ delta })),
      { delta: {}, finish_reason: reason },
    ]) {
      response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`);
    }
    response.end('data: [DONE]\n\n');
  });
  onTestFinished(() => server.close());
  return { ...server, asked };
}

test('a streaming AI SDK loop suspends at its gated tool, resumes, and replays with the model gone', async () => {
  const [counterfoil, model] = [await opened(), await scriptedModel()];
  const [load, pay] = [vi.fn(async () => ({ cents: 5 })), vi.fn(async () => 'paid')];
  const inputSchema = z.object({ id: z.string() });
  const runner = runnerOf(
    async (ctx) => {
      const openai = createOpenAI({
        apiKey: 'not-a-real-key',
        baseURL: model.url,
        fetch: ctx.fetch('model'),
      });
      const tools = ctx.tools(
        {
          order: tool({ inputSchema, execute: load }),
          refund: tool({ inputSchema, execute: pay }),
        },
        { gated: { refund: { id: ({ id }) => `refund:${id}` } } },
      );
      const answer = streamText({
        model: openai.chat('scripted'),
        prompt: 'Refund A',
        tools,
        stopWhen: stepCountIs(3),
      });
      for await (const text of answer.textStream) ctx.emit(text);
      return answer.text;
    },
    { grants },
  );
  const heard = [];
  const onChunk = (text, { repeated }) => repeated || heard.push(text);

  const { runId, status } = await counterfoil.run(runner, null, { onChunk });
  expect([status, pay.mock.calls.length]).toEqual(['suspended', 0]);
  await approve(counterfoil, 'refund:A');
  const outcome = await counterfoil.resume(runner, runId, { onChunk });
  expect([outcome.output, heard]).toEqual(['Refunded.', ['Checking. ', 'Refunded.']]);

  await model.close();
  expect(await counterfoil.replay(runner, runId)).toBe(outcome.receipt.fp);
  expect([model.asked, load, pay].map(({ mock }) => mock.calls.length)).toEqual([2, 1, 1]);
});

test('a generator stays a stream, `run` replaces `execute`, and a tool with neither is left alone', async () => {
  const [counterfoil, ask] = [await opened(approving), { description: 'answered by the client' }];
  const progress = {
    async *execute() {
      yield* ['half', 'all'];
    },
  };
  const gated = {
    refund: { id: () => 'refund:A', run: (_, { attempt }) => ({ result: attempt }) },
  };
  const runner = runnerOf(
    async (ctx) => {
      const tools = ctx.tools({ progress, ask, refund: {} }, { gated });
      const steps = [];
      for await (const step of tools.progress.execute({})) steps.push(step);
      return [steps, await tools.refund.execute({}), tools.ask === ask];
    },
    { grants },
  );
  const outcome = await counterfoil.run(runner, null);
  expect(outcome.output).toEqual([['half', 'all'], 1, true]);
  expect(await counterfoil.replay(runner, outcome.runId)).toBe(outcome.receipt.fp);
});

test.each([
  [{ gated: { refnud: { id: () => 'a' } } }],
  [{ gated: { refund: undefined } }],
  [{ gate: {} }],
])('the slip %o leaves no tool ungated', async (options) => {
  const runner = runnerOf((ctx) => ctx.tools({ refund: { execute() {} } }, options), { grants });
  expect((await (await opened()).run(runner, null)).error.code).toBe('invalid-option');
});
