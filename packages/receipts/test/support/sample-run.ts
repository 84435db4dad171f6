import { RunHost } from '../../src/index.js';

/** A program that uses every kind of crossing. It runs in Node and in browsers. */
export async function sampleProgram(host, url, key = 'sk-sample-0123456789') {
  const later = (ms, value) => () => new Promise((resolve) => setTimeout(resolve, ms, value));
  const branch = async (name, ms) => {
    const row = await host.call(
      'db',
      'get',
      { name },
      later(ms, { at: new Date(ms), id: 7n, bytes: Uint8Array.of(ms) }),
    );
    return host.call('db', 'put', { row, note: `${name} 😀 `.repeat(150) }, () =>
      host.call('db', 'log', {}, () => name),
    );
  };
  const names = await Promise.all([branch('a', 15), branch('b', 1)]);
  await Promise.race([host.sleep(1), host.call('db', 'stuck', {}, () => new Promise(() => {}))]);
  let text = '';
  for await (const chunk of host.stream('model', 'chat', {}, () => ['h\ud83d', '\ude00']))
    text += chunk;
  const denied = await host.call('shell', 'run', {}, () => 1).catch(({ code }) => code);
  const failed = await host
    .call('db', 'fail', {}, () => Promise.reject(new RangeError('no')), { retryable: true })
    .catch((error) => error instanceof RangeError);
  const send = url ? undefined : async () => new Response('é', { headers: { 'x-id': '1' } });
  const response = await host.fetch('model', { fetch: send })(`${url ?? ''}/chat?api_key=${key}`, {
    method: 'POST',
    body: '{"b":1,"a":2}',
  });
  return { names, text, denied, failed, body: await response.text(), id: host.uuid() };
}

export async function recordSample(url?) {
  const host = new RunHost({
    mode: 'record',
    runner: 'sample',
    version: '3',
    subject: { row: 1 },
    input: { n: 1 },
    grants: ['db', 'model'],
    keepArgs: true,
  });
  return host.finish(await sampleProgram(host, url));
}

export async function replaySample(trace, url?) {
  const host = new RunHost({ mode: 'replay', trace, stallMs: 60_000 });
  return host.finish(await sampleProgram(host, url, 'another-key'));
}
