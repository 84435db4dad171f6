import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { delay, failure, record, replay, roundTrip } from './support/runs.js';
import { server } from './support/servers.js';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452ff00fe', 'hex');

async function viewOf(response) {
  const { status, statusText, ok, url, redirected, type } = response.clone();
  const headers = [...response.headers].filter(([name]) => name !== 'date');
  return {
    status,
    statusText,
    ok,
    url,
    redirected,
    type,
    headers,
    isEmpty: !response.body,
    bytes: Buffer.from(await response.arrayBuffer()),
  };
}

test.each([
  [
    'gzipped JSON',
    (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync('{"a": 1}')),
  ],
  ['a PNG', (response) => response.end(PNG)],
  ['text with a byte order mark', (response) => response.end('\ufeffé')],
  ['no content', (response) => response.writeHead(204).end()],
  [
    'a CORS header',
    (response) => response.setHeader('access-control-allow-credentials', 'true').end(),
  ],
  ['an empty body', (response) => response.end()],
  ['an error status', (response) => response.writeHead(503, 'Try Later').end('busy')],
  ['a status of 999', (response) => response.writeHead(999).end('odd')],
  [
    'a redirect',
    (response, url) =>
      url === '/' ? response.writeHead(302, { location: '/b' }).end() : response.end('b'),
  ],
])('%s is recorded and replayed as a bare fetch gives it', async (_name, answer) => {
  const { url } = await server((request, response) => answer(response, request.url));
  const { recorded, replayed } = await roundTrip((host) => host.fetch('api')(url).then(viewOf));
  const bare = await viewOf(await fetch(url));
  expect(recorded.output).toEqual(bare);
  expect(replayed.output).toEqual(bare);
});

test('a multipart upload counts by its parts, whatever its boundary', async () => {
  const { url } = await server(async (request, response) => {
    const form = await new Response(await buffer(request), { headers: request.headers }).formData();
    response.end(Buffer.from(await form.get('file').arrayBuffer()));
  });
  const upload = (bytes) => async (host) => {
    const body = new FormData();
    body.set('purpose', 'vision');
    body.set('file', new Blob([bytes], { type: 'image/png' }), 'a.png');
    return Buffer.from(
      await (await host.fetch('api')(url, { method: 'POST', body })).arrayBuffer(),
    );
  };
  const { trace, replayed } = await roundTrip(upload(PNG));
  expect(replayed.output).toEqual(PNG);
  expect(await failure(replay(trace, upload(PNG.subarray(1))))).toMatchObject({
    reason: 'call-mismatch',
  });
});

test('a request is its method, URL and body, however they are passed', async () => {
  const { url } = await server((request, response) => request.pipe(response));
  const post =
    (body, init = {}, path = '') =>
    async (host) =>
      (
        await host.fetch('api', { headers: ['X-Tenant'] })(url + path, {
          method: 'post',
          body,
          ...init,
        })
      ).text();
  const { trace } = await record(post('{"a":1,"b":0.30000000000000004}'));
  const same = ' {"b":0.30000000000000004, "a":1.0}';
  await replay(trace, post(same, { headers: { 'x-request-id': '7' } }));
  await replay(trace, post(new Blob([same]).stream(), { duplex: 'half' }));
  await replay(trace, async (host) =>
    (
      await host.fetch('api', { headers: ['x-tenant'] })(
        new Request(url, { method: 'POST', body: same }),
      )
    ).text(),
  );
  for (const changed of [
    post('{"a":2}'),
    post(same, { method: 'PUT' }),
    post(same, {}, '/b'),
    post(same, { headers: { 'x-tenant': 'b' } }),
  ]) {
    expect(await failure(replay(trace, changed))).toMatchObject({ reason: 'call-mismatch' });
  }
  const long = await record(post('{"id":12345678901234567890}'));
  expect(await failure(replay(long.trace, post('{"id":12345678901234567891}')))).toMatchObject({
    reason: 'call-mismatch',
  });
});

test('a Request with a body is sent whole, through a 307', async () => {
  const { url } = await server((request, response) =>
    request.url === '/'
      ? response.writeHead(307, { location: '/b' }).end()
      : request.pipe(response),
  );
  const { replayed } = await roundTrip(async (host) =>
    Buffer.from(
      await (
        await host.fetch('api')(new Request(url, { method: 'POST', body: PNG }))
      ).arrayBuffer(),
    ),
  );
  expect(replayed.output).toEqual(PNG);
});

/** Reads text until the body ends or fails, calling `onChunk` after each chunk. */
async function readText(response, onChunk) {
  let text = '';
  const decoder = new TextDecoder();
  try {
    for await (const chunk of response.body)
      onChunk((text += decoder.decode(chunk, { stream: true })));
    return { text };
  } catch (error) {
    return { text, name: error.name, message: error.message, code: error.cause?.code };
  }
}

test('a server that waits for the program, cuts inside an emoji, then resets', async () => {
  const bytes = Buffer.from('a😀b');
  let live;
  const { url } = await server((_request, response) =>
    (live = response).write(bytes.subarray(0, 3)),
  );
  const { recorded, replayed } = await roundTrip(async (host) =>
    readText(await host.fetch('api')(url), (text) => {
      if (host.mode === 'record')
        return text === 'a' ? live.write(bytes.subarray(3)) : live.destroy();
    }),
  );
  expect(recorded.output).toMatchObject({ text: 'a😀b', name: 'TypeError' });
  expect(replayed.output).toEqual(recorded.output);
});

test('an abort, a timeout, a cancelled body and a dropped connection replay as they happened', async () => {
  const { url } = await server((request, response) => {
    if (request.url === '/drop') response.destroy();
    else if (request.url !== '/silent') response.write('a');
  });
  const { recorded, replayed } = await roundTrip(async (host) => {
    const get = host.fetch('api');
    const controller = new AbortController();
    const aborted = await readText(await get(url, { signal: controller.signal }), () =>
      controller.abort(),
    );
    const signal = AbortSignal.timeout(20);
    const timedOut = await get(`${url}/silent`, { signal }).catch((error) => [
      error === signal.reason,
      error.name,
    ]);
    await (await get(url)).body.cancel();
    return [
      aborted.name,
      timedOut,
      await get(`${url}/drop`).catch((error) => [error.message, error.cause.code]),
    ];
  });
  expect(recorded.output).toEqual([
    'AbortError',
    [true, 'TimeoutError'],
    ['fetch failed', 'UND_ERR_SOCKET'],
  ]);
  expect(replayed.output).toEqual(recorded.output);
  expect(recorded.trace.calls.map(({ outcome }) => outcome)).toEqual([
    'error',
    'error',
    'cancelled',
    'error',
  ]);
});

test('a body that nobody reads is still recorded, and headers stay out of the fingerprint', async () => {
  let served = 0;
  const { url } = await server((_request, response) =>
    response.setHeader('x-request-id', ++served).end('ok'),
  );
  const program = async (host) => {
    const { ok } = await host.fetch('api')(url);
    await delay(20);
    return ok;
  };
  const { trace } = await roundTrip(program);
  expect(trace.calls[0]).toMatchObject({ outcome: 'ok', response: { status: 200, utf8: 'ok' } });
  expect((await record(program)).fingerprint).toBe(trace.fingerprint);
});

test('a fetch that is not granted is not sent', async () => {
  let requests = 0;
  const { url } = await server((_request, response) => response.end(String(++requests)));
  const { replayed } = await roundTrip(
    async (host) => [
      await (await host.fetch('api')(url)).text(),
      await host
        .fetch('api')(url, { method: 'DELETE' })
        .catch(({ code }) => code),
    ],
    { grants: ['api.GET'] },
  );
  expect([replayed.output, requests]).toEqual([['1', 'capability-denied'], 1]);
});

test('an abort discards chunks that had arrived unread, as it does in a bare fetch', async () => {
  const { url } = await server(async (_request, response) => {
    for (const part of 'abc') await delay(5, response.write(part));
    response.end();
  });
  const read = async (get, whenTakenIn) => {
    const controller = new AbortController();
    const response = await get(url, { signal: controller.signal });
    await whenTakenIn();
    controller.abort();
    return readText(response, () => {});
  };
  const { recorded, replayed } = await roundTrip((host) =>
    read(host.fetch('api'), () =>
      host.call('api', 'wait', {}, () => fetch(url).then((later) => later.text())),
    ),
  );
  expect(recorded.output).toMatchObject({ text: '', name: 'AbortError' });
  expect(replayed.output).toEqual(recorded.output);
  expect(recorded.trace.calls[0].outcome).toBe('error');
});

const outcomeOf = (attempt) =>
  Promise.resolve()
    .then(attempt)
    .catch(({ name }) => name);

test.each([
  [
    'text twice',
    async (r) => [r.bodyUsed, await r.text(), r.bodyUsed, await outcomeOf(() => r.json())],
  ],
  [
    'its body after json',
    async (r) => [await outcomeOf(() => r.json()), r.body?.locked, r.bodyUsed],
  ],
  ['a clone after bytes', async (r) => [await r.bytes(), await outcomeOf(() => r.clone().status)]],
  ['text after a clone', async (r) => [await r.clone().text(), await r.text()]],
  ['text under a reader', (r) => outcomeOf(() => (r.body?.getReader(), r.text()))],
  ['a blob', async (r) => [r instanceof Response, (await r.blob()).type, r.bodyUsed]],
  ['a copy', (r) => new Response(r.body, r).text()],
])('a response read as %s acts as that of a bare fetch', async (_name, use) => {
  const { url } = await server((request, response) =>
    response.writeHead(Number(request.url.slice(1)), { 'content-type': 'a/b' }).end('\ufeff["é"]'),
  );
  for (const target of [`${url}/200`, `${url}/204`]) {
    const { recorded, replayed } = await roundTrip((host) => host.fetch('api')(target).then(use));
    const bare = await use(await fetch(target));
    expect([recorded.output, replayed.output]).toEqual([bare, bare]);
  }
});

test.each(['option', 'global'])(
  'a late call from a fetch given as the %s is a child',
  async (way) => {
    onTestFinished(() => void vi.unstubAllGlobals());
    const { trace } = await roundTrip((host) => {
      const send = async () =>
        new Response(await delay(1).then(() => host.call('api', 'sign', {}, () => 'a')));
      if (way === 'global') vi.stubGlobal('fetch', send);
      return host
        .fetch(
          'api',
          way === 'global' ? {} : { fetch: send },
        )('https://example.test/')
        .then((response) => response.text());
    });
    expect(trace.calls[1]).toMatchObject({ name: 'sign', parent: 0 });
  },
);
