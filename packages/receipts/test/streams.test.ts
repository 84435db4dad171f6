import { expect, test } from 'vitest';
import { TRACE_LIMITS } from '../src/index.js';
import { collect, failure, record, replay, roundTrip } from './support/runs.js';

const streamOf = (chunks) => (host) => collect(host.stream('model', 'chat', {}, () => chunks));

test.each([
  ['nothing', []],
  ['text cut inside an emoji', ['a\ud83d', '', '\ude00b', '\ud83d']],
  ['buffers', [Buffer.from('ab'), Buffer.from([255])]],
  ['byte arrays', [Uint8Array.of(1), Uint8Array.of(2, 3)]],
  ['mixed values', ['a', { at: new Date(1) }, Uint8Array.of(1), undefined]],
])('a stream of %s replays chunk for chunk', async (_name, chunks) => {
  expect((await roundTrip(streamOf(chunks))).replayed.output).toStrictEqual(chunks);
});

test('where text was cut is not in the fingerprint', async () => {
  const joined = (chunks) => record(async (host) => (await streamOf(chunks)(host)).join(''));
  expect((await joined(['ab', 'c'])).fingerprint).toBe((await joined(['a', 'bc'])).fingerprint);
});

test('a generator runs only as far as it is read, and a reused buffer is snapshotted', async () => {
  const log = [];
  const program = async (host) => {
    const seen = [];
    const chunks = host.stream('db', 'scan', {}, function* () {
      const buffer = Buffer.alloc(1);
      try {
        for (;;) {
          log.push(++buffer[0]);
          yield buffer;
        }
      } finally {
        log.push('closed');
      }
    });
    for await (const [byte] of chunks) if (seen.push(byte) === 2) break;
    return seen;
  };
  const { trace, replayed } = await roundTrip(program);
  expect([log, replayed.output, trace.calls[0].outcome]).toEqual([
    [1, 2, 'closed'],
    [1, 2],
    'cancelled',
  ]);
});

test('a stream that fails replays its chunks, then its error', async () => {
  const program = async (host) => {
    const seen = [];
    try {
      const chunks = host.stream('model', 'chat', {}, async function* () {
        yield 'a';
        throw Object.assign(new Error('reset'), { code: 'ECONNRESET' });
      });
      for await (const chunk of chunks) seen.push(chunk);
    } catch (error) {
      seen.push(error.code);
    }
    return seen;
  };
  expect((await roundTrip(program)).replayed.output).toEqual(['a', 'ECONNRESET']);
});

test('reading less, or more, than was recorded diverges', async () => {
  const take = (count) => async (host) => {
    let left = count;
    for await (const chunk of host.stream('model', 'chat', {}, () => ['a', 'b', 'c', 'd']))
      if (chunk && --left === 0) break;
  };
  const { trace } = await record(take(2));
  expect(await failure(replay(trace, take(1)))).toMatchObject({ reason: 'under-consumed', seq: 0 });
  expect(await failure(replay(trace, take(3), { stallMs: 10 }))).toMatchObject({
    reason: 'beyond-script',
    seq: 0,
  });
});

test('input past the size limit is refused: arguments unexecuted, a stream where it passes it', async () => {
  const huge = 'x'.repeat(TRACE_LIMITS.bodySize + 1);
  const { output } = await record((host) =>
    Promise.all([
      failure(host.call('db', 'put', huge, () => 1)).then(({ code }) => code),
      failure(streamOf(['a', huge])(host)).then(({ code }) => code),
      host.call('db', 'get', {}, () => huge).then(({ length }) => length),
    ]),
  );
  expect(output).toEqual(['too-large', 'too-large', huge.length]);
});
