import { expect, test } from 'vitest';
import { loadTrace, memoryTraceStore } from '../src/index.js';
import { record, replay, roundTrip } from './support/runs.js';
import { server } from './support/servers.js';

const [CALLS, MEGABYTES] = process.env.SOAK ? [100_000, 50] : [10_000, 5];

test(`a run of ${CALLS} calls, half of them at once, is stored and replays`, async () => {
  const program = async (host) => {
    const call = (index) => host.call('db', 'get', index % 1000, () => index);
    let sum = 0;
    for (let index = 0; index < CALLS / 2; index++) sum += await call(index);
    return (await Promise.all(Array.from({ length: CALLS / 2 }, (_, index) => call(index)))).reduce(
      (a, b) => a + b,
      sum,
    );
  };
  const store = memoryTraceStore();
  const { trace, output } = await record(program, { store });
  expect((await replay(await loadTrace(store, trace.runId), program)).output).toBe(output);
  expect(trace.calls).toHaveLength(CALLS);
});

test(`a response of ${MEGABYTES} MB replays, as text and as bytes`, async () => {
  const size = MEGABYTES * 1e6;
  const { url } = await server((request, response) =>
    response.end(Buffer.alloc(size, request.url === '/text' ? '{"a":"é=@"},' : 0xff)),
  );
  const { replayed } = await roundTrip(async (host) => {
    const get = async (path) =>
      (
        await (
          await host.fetch('api')(url + path, { headers: { 'x-api-key': 'key-0123456789' } })
        ).arrayBuffer()
      ).byteLength;
    return [await get('/text'), await get('/bytes')];
  });
  expect(replayed.output).toEqual([size, size]);
});
