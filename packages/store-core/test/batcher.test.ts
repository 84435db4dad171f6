import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { batched } from '../src/batcher.js';
import { storeError } from '../src/store-error.js';

function recording(work = {}) {
  const batches = [];
  const call = batched({
    ...work,
    async run(items) {
      batches.push(items);
      await work.run?.(items);
      return items.map((item) => `${item}!`);
    },
  });
  return { batches, call };
}

test('a lone call waits for no timer', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  expect(await recording().call('a')).toBe('a!');
});

test('calls of one turn go together, and so do those made while a batch runs', async () => {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const { batches, call } = recording({ run: () => finished });
  const calls = [call('a'), call('b')];
  for (const item of ['c', 'd']) calls.push((await nextTurn(), call(item)));
  finish();
  expect(await Promise.all(calls)).toEqual(['a!', 'b!', 'c!', 'd!']);
  expect(batches).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ]);
});

test('items with one key go in separate batches, in order', async () => {
  const { batches, call } = recording({ key: (item) => item[0] });
  await Promise.all(['a1', 'b1', 'a2', 'c1'].map(call));
  expect(batches).toEqual([
    ['a1', 'b1'],
    ['a2', 'c1'],
  ]);
});

test('a batch is bounded in count and in weight', async () => {
  const { batches, call } = recording({ weight: (item) => item });
  await Promise.all([...Array(300).fill(0), 5_000_000, 1].map(call));
  expect(batches.map(({ length }) => length)).toEqual([256, 45, 1]);
});

test('a refused item fails alone', async () => {
  const refusal = storeError('STORE_REFUSED', 'No');
  const { call } = recording({ run: (items) => items.includes('c') && Promise.reject(refusal) });
  const results = [...'abcde'].map((item) => call(item).catch((error) => error));
  expect(await Promise.all(results)).toEqual(['a!', 'b!', refusal, 'd!', 'e!']);
});

test('a failure that may have written is not retried, and later calls start afresh', async () => {
  const failure = storeError('STORE_UNAVAILABLE', 'Gone');
  const run = vi.fn().mockRejectedValueOnce(failure);
  const { batches, call } = recording({ run, key: (item) => item });
  const results = ['a', 'b', 'a'].map((item) => call(item).catch((error) => error));
  expect(await Promise.all(results)).toEqual([failure, failure, failure]);
  expect(await call('c')).toBe('c!');
  expect(batches).toEqual([['a', 'b'], ['c']]);
});
