import { once } from 'node:events';
import { request } from 'node:http';
import { generateKeyPair } from '@counterfoil/receipts';
import { startDashboard } from '../src/index.js';
import { expect, onTestFinished, test } from 'vitest';
import { openShop } from './shop.js';

async function open(options?) {
  const shop = await openShop(options);
  onTestFinished(() => shop.close());
  return shop;
}

async function statusOf(url, headers = {}, method = 'GET', body = undefined) {
  const [response] = await once(request(url, { headers, method }).end(body), 'response');
  response.resume();
  return response.statusCode;
}

test('refuses a request without the token of this launch', async () => {
  const [{ url }, other] = [await open(), await open()];
  const { origin, hostname } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  expect(await statusOf(`${url}api/runs`)).toBe(200);
  for (const path of ['/', '/index.html', '/api/runs', `${new URL(other.url).pathname}api/runs`]) {
    expect(await statusOf(origin + path)).toBe(401);
  }
});

test('refuses a foreign Host or Origin, and changes nothing', async () => {
  const { url, gate } = await open();
  const { origin, port } = new URL(url);
  const halt = (headers) => statusOf(`${url}api/halt`, headers, 'POST', '{"by":"on-call"}');
  expect(await halt({ host: `other.test:${port}` })).toBe(403);
  for (const foreign of ['http://other.test', 'http://127.0.0.1:1', 'null']) {
    expect(await halt({ origin: foreign })).toBe(403);
  }
  expect(await gate.currentHalt()).toBeUndefined();
  expect(await halt({ origin })).toBe(200);
  expect(await gate.currentHalt()).toMatchObject({ by: 'on-call' });
});

test('refuses an approval of any input but the operation’s', async () => {
  const { url, gate, ask } = await open();
  await ask('small', { cents: 5 });
  await ask('large', { cents: 500_000 });
  const { inputCommitment } = await gate.get('small');
  const body = JSON.stringify({ operationId: 'large', inputCommitment, by: 'on-call' });
  const response = await fetch(`${url}api/approve`, { method: 'POST', body });
  expect(await response.json()).toMatchObject({ code: 'OPERATION_CONFLICT' });
  expect((await gate.get('large')).status).toBe('AWAITING_APPROVAL');
});

test('sends only the public half of a key, and forbids framing and caching', async () => {
  const { privateKey, publicKey } = await generateKeyPair();
  const response = await fetch(`${(await open({ publicKeys: [privateKey] })).url}api/keys`);
  expect(await response.json()).toEqual([publicKey]);
  expect(response.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect(response.headers.get('cache-control')).toBe('no-store');
});

test('names a port that is taken', async () => {
  const { url, traces, gate } = await open();
  const port = Number(new URL(url).port);
  await expect(startDashboard({ traces, gate, publicKeys: [], port })).rejects.toMatchObject({
    code: 'port-unavailable',
  });
});
