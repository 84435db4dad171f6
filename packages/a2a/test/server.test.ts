import { ListTasksRequest, SendMessageRequest, TaskState } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { RUNTIME_OPERATIONS, Runtime } from '@counterfoil/runtime';
import { tourOperations } from '@counterfoil/test-support/operation-tour';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { beforeEach, describe, expect, test } from 'vitest';
import { startA2a } from '../src/index.js';

let runtime, server, client;
beforeEach(async () => {
  runtime = new Runtime({ maxRecords: 3 });
  server = await startA2a({ runtime });
  client = await new ClientFactory().createFromUrl(server.url);
  return () => server.close();
});

const messageOf = (...parts) => ({
  message: { messageId: randomUUID(), role: 'ROLE_USER', parts },
});
const send = (...parts) => client.sendMessage(SendMessageRequest.fromJSON(messageOf(...parts)));
const answerOf = (task) => task.artifacts[0].parts[0].content.value;
const list = (fields = {}) => client.listTasks(ListTasksRequest.fromJSON(fields));
const expectStillServing = async () =>
  expect(answerOf(await send({ text: '[1] | sum' })).result.status).toBe('supported');

describe('the official client', () => {
  test('finds a card with sixteen skills, on loopback', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const { skills, supportedInterfaces } = await client.getAgentCard();
    expect(skills.map(({ id }) => id)).toEqual(Object.keys(RUNTIME_OPERATIONS));
    expect(supportedInterfaces).toMatchObject([{ url: server.url, protocolBinding: 'JSONRPC' }]);
  });

  test('calls all sixteen operations', async () => {
    const used = await tourOperations(async (operation, fields) => {
      const task = await send({ data: { operation, ...fields } });
      expect(task.status).toMatchObject({ state: TaskState.TASK_STATE_COMPLETED });
      expect(answerOf(task).operation).toBe(operation);
      return answerOf(task).result;
    });
    expect(used).toHaveLength(16);
    expect(used).toEqual(Object.keys(RUNTIME_OPERATIONS).sort());
  });

  test('text is `create`, and never runs anything', async () => {
    const thought = '[2,4,6] L | sum';
    const answer = answerOf(await send({ text: thought }));
    expect(answer).toEqual({ operation: 'create', result: new Runtime().create(thought) });
    const artifactId = answer.result.artifact.id;
    const spelt = answerOf(await send({ text: JSON.stringify({ operation: 'run', artifactId }) }));
    expect(spelt.operation).toBe('create');
    // The store still has room for all three of its records.
    for (let count = 0; count < 3; count++) runtime.run(artifactId);
  });

  test.each([
    [
      'an unknown artifact',
      [{ data: { operation: 'run', artifactId: 'ql_missing' } }],
      'unknown-artifact',
    ],
    ['an unknown operation', [{ data: { operation: 'constructor' } }], 'invalid-input'],
    ['data that is no record', [{ data: [1] }], 'invalid-input'],
    [
      'a thought past its limit',
      [{ data: { operation: 'parse', thought: 'x'.repeat(100_000) } }],
      'invalid-input',
    ],
    ['no parts', [], 'invalid-input'],
    ['two parts', [{ text: '[1]' }, { text: '[2]' }], 'invalid-input'],
    ['a file', [{ raw: 'WzFd' }], 'invalid-input'],
  ])('gets a failed task with a structured error for %s', async (_, parts, code) => {
    const { status } = await send(...parts);
    expect(status.state).toBe(TaskState.TASK_STATE_FAILED);
    expect(status.message.parts[0].content.value).toMatchObject({
      error: { code, message: expect.any(String), path: expect.any(String) },
    });
    await expectStillServing();
  });

  test('gets an error for an oversize body, and goes on', async () => {
    await expect(send({ text: 'x'.repeat(12_000_000) })).rejects.toMatchObject({
      envelopeCode: -32600,
    });
    await expectStillServing();
  });

  test('can read and list the last 128 tasks, and cancel none', async () => {
    const tasks = [];
    for (let count = 0; count < 129; count++)
      tasks.push(await send({ data: { operation: 'lineage' } }));
    expect(await client.getTask({ id: tasks[1].id })).toEqual(tasks[1]);
    await expect(client.getTask({ id: tasks[0].id })).rejects.toMatchObject({
      envelopeCode: -32001,
    });
    await expect(client.cancelTask({ id: tasks[1].id })).rejects.toMatchObject({
      envelopeCode: -32002,
    });
    expect((await list()).totalSize).toBe(128);
    expect((await list({ contextId: tasks[5].contextId })).tasks).toMatchObject([
      { id: tasks[5].id },
    ]);
  });

  test('finds fewer tasks kept when they are large', async () => {
    for (let count = 0; count < 10; count++) await send({ data: 'x'.repeat(4_000_000) });
    expect((await list({ pageSize: 1 })).totalSize).toBe(8);
  });
});

describe('over plain HTTP', () => {
  const rpc = (method, params) => JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  const CREATE = rpc('SendMessage', messageOf({ text: '[1] | sum' }));

  // Every request goes to the server under test; only the headers name other places.
  function open(headers = {}, { method = 'POST', path = '/' } = {}) {
    const sent = { 'content-type': 'application/json', 'a2a-version': '1.0', ...headers };
    return request(server.url + path, { method, headers: sent });
  }
  async function ask(body, headers, options) {
    const [response] = await once(open(headers, options).end(body), 'response');
    return { status: response.statusCode, body: await json(response) };
  }

  test.each([
    ['cut-off JSON', CREATE.slice(0, -5), {}, 400, -32700],
    ['bytes that are not UTF-8', Buffer.from([0x22, 0xff, 0x22]), {}, 400, -32700],
    ['endless nesting', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, {}, 400, -32700],
    ['null', 'null', {}, 400, -32600],
    ['an unknown method', rpc('Sing', {}), {}, 200, -32601],
    ['no message', rpc('SendMessage', {}), {}, 200, -32602],
    ['a stream', rpc('SendStreamingMessage', messageOf({ text: '[1]' })), {}, 200, -32004],
    ['a subscription', rpc('SubscribeToTask', { id: 'any' }), {}, 200, -32004],
    ['another content type', CREATE, { 'content-type': 'text/plain' }, 415, -32005],
    ['another version', CREATE, { 'a2a-version': '0.3' }, 200, -32009],
    [
      'an oversize chunked body',
      'x'.repeat(5_000_000),
      { 'transfer-encoding': 'chunked' },
      413,
      -32600,
    ],
  ])('%s gets a JSON-RPC error', async (_, body, headers, status, code) => {
    expect(await ask(body, headers)).toMatchObject({
      status,
      body: { jsonrpc: '2.0', error: { code } },
    });
    await expectStillServing();
  });

  test.each([
    { host: 'agent.example' },
    { host: 'localhost.example:80' },
    { host: 'agent.example', origin: 'http://agent.example' },
    { origin: 'https://page.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ])('%j is refused, for the card too', async (headers) => {
    expect((await ask(CREATE, headers)).status).toBe(403);
    expect(
      (await ask(undefined, headers, { method: 'GET', path: '/.well-known/agent-card.json' }))
        .status,
    ).toBe(403);
    expect((await list()).totalSize).toBe(0);
  });

  test('its own Host and Origin are served, and so is a body saved with a BOM', async () => {
    const host = `localhost:${new URL(server.url).port}`;
    const { body } = await ask(`\uFEFF${CREATE}\r\n`, { host, origin: `http://${host}` });
    expect(body.result.task.status.state).toBe('TASK_STATE_COMPLETED');
    expect((await ask(CREATE, {}, { path: '/elsewhere' })).status).toBe(404);
  });

  test('a client that leaves part-way through does no harm', async () => {
    const leaving = open({ expect: '100-continue', 'content-length': '1000' });
    await once(leaving, 'continue');
    leaving.write('{', () => leaving.destroy());
    await once(leaving, 'error');
    await expectStillServing();
  });
});

test('a port in use is a clear error', async () => {
  const port = Number(new URL(server.url).port);
  await expect(startA2a({ port })).rejects.toMatchObject({ code: 'listen-failed' });
});
