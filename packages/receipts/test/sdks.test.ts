import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createOpenAI } from '@ai-sdk/openai';
import Anthropic from '@anthropic-ai/sdk';
import { describeWithVectors } from '@counterfoil/test-support/vectors';
import { stepCountIs, streamText, tool } from 'ai';
import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Suspension } from '../src/index.js';
import { collect, delay, failure, record, replay, resume } from './support/runs.js';
import { completion, eventStream, scripted, server } from './support/servers.js';

const KEY = 'sk-live-0123456789abcdef';
const OTHER_KEY = 'not-needed';

describeWithVectors('real model traffic', 'model-traffic', (directory) => {
  test.each(readdirSync(directory))(
    '%s replays with the server gone and another key',
    async (file) => {
      const exchanges = JSON.parse(readFileSync(join(directory, file), 'utf8'));
      const converse = (url, apiKey) => async (host) => {
        const openai = new OpenAI({ apiKey, baseURL: `${url}/v1`, fetch: host.fetch('model') });
        const anthropic = new Anthropic({ apiKey, baseURL: url, fetch: host.fetch('model') });
        const endpoints = {
          '/v1/messages': anthropic.messages,
          '/v1/responses': openai.responses,
          '/v1/chat/completions': openai.chat.completions,
        };
        const replies = [];
        for (const { path, request } of exchanges) {
          const reply = await endpoints[path].create(request);
          replies.push(request.stream ? await collect(reply) : reply);
        }
        return replies;
      };
      const bare = await converse(
        (await scripted(exchanges, 1e6)).url,
        KEY,
      )({ fetch: () => fetch });
      const model = await scripted(exchanges, 61);
      const { trace, output } = await record(converse(model.url, KEY), { keepArgs: true });
      await model.close();
      expect(output).toEqual(bare);
      expect(trace.calls.map(({ response }) => response.utf8)).toEqual(
        exchanges.map(({ body }) => body),
      );
      expect(JSON.stringify(trace)).not.toContain(KEY);
      expect((await replay(trace, converse(model.url, OTHER_KEY))).output).toEqual(bare);
    },
  );
});

const ask =
  (url, content, options = {}) =>
  async (host) => {
    const openai = new OpenAI({
      apiKey: KEY,
      baseURL: url,
      fetch: host.fetch('model'),
      ...options,
    });
    const reply = await openai.chat.completions.create({
      model: 'm',
      messages: [{ role: 'user', content }],
    });
    return reply.choices[0].message.content;
  };

test("a 429 and the SDK's retry replay; a changed prompt is a mismatch, not a connection error", async () => {
  const model = await scripted([
    { status: 429, headers: { 'retry-after-ms': '5' }, body: '{}' },
    { body: completion('yes') },
  ]);
  const { trace } = await record(ask(model.url, 'Refund?'), { keepArgs: true });
  await model.close();
  expect(trace.calls.map(({ response }) => response.status)).toEqual([429, 200]);
  expect((await replay(trace, ask(model.url, 'Refund?'))).output).toBe('yes');
  expect(await failure(replay(trace, ask(model.url, 'Charge?', { maxRetries: 1 })))).toMatchObject({
    reason: 'call-mismatch',
    seq: 0,
    path: '$.json.messages[0].content',
  });
});

test("the SDK's own errors replay: a refusal that quotes the key, and a timeout", async () => {
  const refusing = await scripted([
    { status: 401, body: JSON.stringify({ error: { message: `Bad key ${KEY}` } }) },
  ]);
  const silent = await server(() => {});
  for (const [{ url }, options, type] of [
    [refusing, {}, OpenAI.AuthenticationError],
    [silent, { timeout: 20, maxRetries: 0 }, OpenAI.APIConnectionTimeoutError],
  ]) {
    const { trace } = await record(ask(url, 'Hi', options));
    expect(JSON.stringify(trace)).not.toContain(KEY);
    expect(
      (await replay(trace, ask(url, 'Hi', { ...options, apiKey: OTHER_KEY }))).error,
    ).toBeInstanceOf(type);
  }
});

test('parallel streams replay: one retried, one left early, one aborted, one read slowly', async () => {
  const { body } = eventStream([
    { role: 'assistant', content: '' },
    ...[...'abcdef'].map((content) => ({ content })),
  ]);
  let isLimited = false;
  const { url } = await server(async (request, response) => {
    if (request.url.includes('retried') && !isLimited) {
      isLimited = true;
      return response.writeHead(429, { 'retry-after-ms': '15' }).end('{}');
    }
    response.setHeader('content-type', 'text/event-stream');
    for (const event of body.split(/(?<=\n\n)/)) response.write(await delay(2, event));
    response.end();
  });
  const read = async (host, how) => {
    const openai = new OpenAI({
      apiKey: KEY,
      baseURL: `${url}/${how}`,
      fetch: host.fetch('model'),
    });
    const request = { model: 'm', messages: [], stream: true };
    if (how === 'helper') return openai.chat.completions.stream(request).finalContent();
    const stream = await openai.chat.completions.create(request);
    let text = '';
    for await (const { choices } of stream) {
      text += choices[0].delta.content ?? '';
      if (how === 'left' && text === 'ab') break;
      if (how === 'aborted' && text === 'ab') stream.controller.abort();
      if (how === 'slow') await delay(4);
    }
    return text;
  };
  const program = (host) =>
    Promise.all(['retried', 'left', 'aborted', 'slow', 'helper'].map((how) => read(host, how)));
  const { trace, output } = await record(program);
  expect(output).toEqual(['abcdef', 'ab', expect.stringMatching(/^ab/), 'abcdef', 'abcdef']);
  expect((await replay(trace, program)).output).toEqual(output);
});

const toolCall = (index, city) => ({
  tool_calls: [
    {
      index,
      id: `call-${index}`,
      type: 'function',
      function: { name: 'weather', arguments: JSON.stringify({ city }) },
    },
  ],
});
const TOOL_LOOP = [
  eventStream([toolCall(0, 'Oslo'), toolCall(1, 'Lima')], 'tool_calls'),
  eventStream([{ content: 'Lima is ' }, { content: 'warmer 😀' }]),
];

const toolLoop = (url, apiKey, lookUp) => (host) =>
  collect(
    streamText({
      model: createOpenAI({ apiKey, baseURL: url, fetch: host.fetch('model') }).chat('m'),
      prompt: 'Which is warmer?',
      stopWhen: stepCountIs(3),
      tools: {
        weather: tool({
          inputSchema: z.object({ city: z.string() }),
          execute: (input) => host.call('api', 'weather', input, lookUp),
        }),
      },
    }).textStream,
  );

test('a streaming AI SDK loop with parallel tools replays', async () => {
  const model = await scripted(TOOL_LOOP, 41);
  const { trace, output } = await record(
    toolLoop(model.url, KEY, ({ city }) => delay(city === 'Oslo' ? 30 : 1, city.length)),
  );
  await model.close();
  expect(output).toEqual(['Lima is ', 'warmer 😀']);
  expect(trace.calls.map(({ name }) => name)).toEqual(['POST', 'weather', 'weather', 'POST']);
  expect(
    (
      await replay(
        trace,
        toolLoop(model.url, OTHER_KEY, () => expect.unreachable()),
      )
    ).output,
  ).toEqual(output);
});

test('a tool suspends that loop while its stream is being read, and it resumes', async () => {
  const model = await scripted(TOOL_LOOP, 41);
  const looked = [];
  const lookUp =
    (waitsFor) =>
    ({ city }) => {
      if (city === waitsFor) throw new Suspension(city);
      return looked.push(city);
    };
  const { trace } = await failure(record(toolLoop(model.url, KEY, lookUp('Oslo'))));
  const finished = await resume(trace, toolLoop(model.url, KEY, lookUp()));
  expect([finished.output.join(''), looked.toSorted()]).toEqual([
    'Lima is warmer 😀',
    ['Lima', 'Oslo'],
  ]);
  await replay(finished.trace, toolLoop(model.url, OTHER_KEY, lookUp()));
});
