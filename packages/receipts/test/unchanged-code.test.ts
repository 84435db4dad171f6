import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { argsOf, verifyTrace, withhold } from '../src/index.js';
import { failure, record, replay, roundTrip, viaJson } from './support/runs.js';
import { server } from './support/servers.js';

class Declined extends Error {
  code = 'declined';
}
class Row {
  constructor(public id) {}
}

test('a run that rethrows or returns an unregistered instance replays', async () => {
  await roundTrip((host) => host.call('pay', 'charge', {}, () => Promise.reject(new Declined())));
  const get = (host) => host.call('db', 'get', {}, () => [new Row(1)]);
  const { trace } = await roundTrip(get);
  const changed = (host) => get(host).then(() => [new Row(2)]);
  expect(await failure(replay(trace, changed))).toMatchObject({ path: '$[0].id' });
});

test("a run that fails with an SDK's connection error replays", async () => {
  const { url } = await server((_request, response) => response.destroy());
  const { replayed } = await roundTrip((host) =>
    new OpenAI({ apiKey: 'k', baseURL: url, fetch: host.fetch('model'), maxRetries: 0 }).models
      .list()
      .then(),
  );
  expect(replayed.error).toBeInstanceOf(OpenAI.APIConnectionError);
});

test.each([
  ['messages', (parts) => parts.map((content) => ({ role: 'user', content }))],
  ['text', (parts) => parts.join('')],
])('a history of small %s is kept in under three times its size', async (name, historyOf) => {
  const parts = Array.from({ length: 400 }, (_, index) => `${index} `.padEnd(180, 'word '));
  const sent = (turn) => historyOf(parts.slice(0, 2 * turn + 1));
  const { trace } = await record(
    async (host) => {
      for (let turn = 0; turn < 200; turn++)
        await host.call('model', 'chat', sent(turn), () => parts[2 * turn + 1]);
    },
    { keepArgs: true },
  );
  expect(JSON.stringify(trace).length).toBeLessThan(3 * JSON.stringify(historyOf(parts)).length);
  const shown = viaJson(withhold(trace, [2, 3, 50]));
  verifyTrace(shown);
  for (const turn of [1, 4, 51, 199]) expect(argsOf(shown, turn), name).toEqual(sent(turn));

  const index = trace.pieces.findIndex((piece) => piece[2] === '+');
  const [link, addition] = trace.pieces[index];
  for (const edited of [[link, addition], [index, addition, '+'], [link, addition, '-'], null]) {
    expect(() => verifyTrace({ ...trace, pieces: trace.pieces.with(index, edited) })).toThrow(
      expect.objectContaining({ code: 'digest-mismatch' }),
    );
  }
});

test('a program that looks at its signal after a call has timed out takes the same branch', async () => {
  const untilAborted = ({ signal }) =>
    new Promise((_resolve, reject) => (signal.onabort = () => reject(new Error('Stopped.'))));
  const { replayed } = await roundTrip((host) => {
    const signal = AbortSignal.timeout(20);
    return host
      .call('db', 'get', { signal }, untilAborted)
      .catch(({ message }) => [message, signal.aborted]);
  });
  expect(replayed.output).toEqual(['Stopped.', true]);
});

test('a history whose first message changes on every turn is not kept again each time', async () => {
  const messages = Array.from({ length: 150 }, (_, index) => `${index}`.padEnd(1000, ' word'));
  const sent = (turn) => [`It is turn ${turn}.`, ...messages.slice(0, turn + 1)];
  const { trace } = await roundTrip(
    async (host) => {
      for (const turn of messages.keys()) await host.call('model', 'chat', sent(turn), () => 1);
    },
    { keepArgs: true },
  );
  expect(JSON.stringify(trace).length).toBeLessThan(3 * JSON.stringify(messages).length);
  expect(argsOf(viaJson(trace), 140)).toEqual(sent(140));
});

test('a stream that throws when its reader leaves throws again on replay', async () => {
  const chunks = {
    [Symbol.asyncIterator]: () => ({
      next: async () => ({ value: 'a' }),
      return: () => Promise.reject(new Error('Could not close.')),
    }),
  };
  const { replayed, trace } = await roundTrip(async (host) => {
    for await (const chunk of host.stream('db', 'scan', {}, () => chunks)) return chunk;
  });
  expect([replayed.error.message, trace.calls[0].outcome]).toEqual([
    'Could not close.',
    'cancelled',
  ]);
});
