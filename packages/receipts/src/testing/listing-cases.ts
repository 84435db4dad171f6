import assert from 'node:assert/strict';
import { DEFAULT_PAGE_SIZE, type RunQuery, type TraceStore } from '../store/trace-store.js';
import { newRun, recordOf, write, type Cases } from './samples.js';

export const LISTING_CASES: Cases = {
  async 'an empty store lists nothing'(store) {
    assert.deepEqual(await store.list(), { runs: [] });
  },

  async 'runs are listed whole, the last created first'(store) {
    for (const id of ['b', 'c', 'a']) await store.create(newRun(id, { key: id }));
    await store.append(write('b', { status: 'completed', receipt: 'r', summary: { calls: 1 } }));
    const runs = await Promise.all(['a', 'c', 'b'].map((id) => recordOf(store, id)));
    assert.deepEqual(await store.list(), { runs });
  },

  async 'filters combine'(store) {
    await store.create(newRun('live'));
    await store.create(newRun('crashed'));
    await store.create(newRun('waiting', { runner: 'other' }));
    await store.create(newRun('crashed-too', { runner: 'other' }));
    await store.append(write('crashed', { leaseMs: 0 }));
    await store.append(write('waiting', { leaseMs: 0, status: 'suspended' }));
    await store.append(write('crashed-too', { leaseMs: 0 }));
    assert.deepEqual(await ids(store, { status: 'suspended' }), ['waiting']);
    assert.deepEqual(await ids(store, { runner: 'refund' }), ['crashed', 'live']);
    assert.deepEqual(await ids(store, { lapsed: true }), ['crashed-too', 'crashed']);
    assert.deepEqual(await ids(store, { lapsed: true, runner: 'refund' }), ['crashed']);
    assert.deepEqual(await ids(store, { lapsed: true, status: 'suspended' }), []);
    assert.deepEqual(await ids(store, { idPrefix: 'cr', runner: 'other' }), ['crashed-too']);
    assert.equal((await ids(store, { lapsed: false })).length, 4);
  },

  async 'an id prefix is taken literally'(store) {
    for (const id of ['ab', 'ab-1', 'abz', 'ac', 'a%', 'a_', 'AB']) await store.create(newRun(id));
    assert.deepEqual(await ids(store, { idPrefix: 'ab' }), ['abz', 'ab-1', 'ab']);
    assert.deepEqual(await ids(store, { idPrefix: 'a%' }), ['a%']);
    assert.deepEqual(await ids(store, { idPrefix: 'a_' }), ['a_']);
    assert.deepEqual(await ids(store, { idPrefix: 'a*' }), []);
  },

  async 'pages give each run once while more are created'(store) {
    for (const id of ['a', 'b', 'c', 'd']) await store.create(newRun(id));
    const first = await store.list({ limit: 2 });
    await store.create(newRun('e'));
    const second = await store.list({ limit: 2, cursor: first.cursor });
    assert.deepEqual(
      [...first.runs, ...second.runs].map(({ runId }) => runId),
      ['d', 'c', 'b', 'a'],
    );
    assert.equal(second.cursor, undefined);
  },

  async 'a page has a default size'(store) {
    await Promise.all(
      Array.from({ length: DEFAULT_PAGE_SIZE + 1 }, (_, id) => store.create(newRun(String(id)))),
    );
    const { runs, cursor } = await store.list();
    assert.equal(runs.length, DEFAULT_PAGE_SIZE);
    assert.equal((await ids(store, { cursor })).length, 1);
  },
};

async function ids(store: TraceStore, query: RunQuery): Promise<string[]> {
  return (await store.list(query)).runs.map(({ runId }) => runId);
}
