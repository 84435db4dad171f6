import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { newRun, recordOf, write, type Cases } from './samples.js';

const RACERS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

export const WRITING_CASES: Cases = {
  async 'a new run is running and leased, and has its entries'(store) {
    assert.equal(await store.create(newRun('a', { entries: ['one', 'two'] })), undefined);
    const { createdAtMs, updatedAtMs, ...run } = await recordOf(store, 'a');
    assert.deepEqual(run, {
      runId: 'a',
      runner: 'refund',
      inputDigest: 'a'.repeat(64),
      status: 'running',
      revision: 2,
      leased: true,
    });
    assert.ok(Number.isInteger(createdAtMs) && Math.abs(createdAtMs - Date.now()) < 3_600_000);
    assert.equal(updatedAtMs, createdAtMs);
    assert.deepEqual(await store.entries('a'), ['one', 'two']);
  },

  async 'an unknown run has no record, no entries, and takes no write'(store) {
    assert.equal(await store.append(write('a', { revision: 0 })), false);
    assert.equal(await store.get('a'), undefined);
    assert.deepEqual(await store.entries('a'), []);
  },

  async 'a key starts one run for each runner'(store) {
    await store.create(newRun('a', { key: 'k' }));
    await store.append(write('a', { status: 'completed', leaseMs: 0, receipt: 'r' }));
    const existing = await store.create(newRun('b', { key: 'k', inputDigest: 'b'.repeat(64) }));
    assert.deepEqual(existing, await recordOf(store, 'a'));
    assert.equal(existing.key, 'k');
    assert.equal(await store.get('b'), undefined);
    assert.deepEqual(await store.entries('b'), []);
    assert.equal(await store.create(newRun('c', { key: 'k', runner: 'other' })), undefined);
    assert.equal(await store.create(newRun('d', { key: 'K' })), undefined);
    assert.equal(await store.create(newRun('e')), undefined);
    assert.equal(await store.create(newRun('f')), undefined);
  },

  async 'of racing starts with one key, one wins and the rest learn of it'(store) {
    const found = await Promise.all(RACERS.map((id) => store.create(newRun(id, { key: 'k' }))));
    const winners = RACERS.filter((_, index) => found[index] === undefined);
    assert.equal(winners.length, 1);
    for (const run of found) if (run) assert.equal(run.runId, winners[0]);
    assert.equal((await store.list()).runs.length, 1);
  },

  async 'a write at any other revision changes nothing'(store) {
    await store.create(newRun('a'));
    assert.equal(await store.append(write('a')), true);
    const before = await recordOf(store, 'a');
    for (const revision of [0, 1, 3]) {
      for (const entries of [[], ['late']]) {
        const stale = write('a', { revision, entries, status: 'failed', leaseMs: 0 });
        assert.equal(await store.append(stale), false);
      }
    }
    assert.deepEqual(await recordOf(store, 'a'), before);
    assert.deepEqual(await store.entries('a'), ['first', 'next']);
  },

  async 'of racing writes at one revision, one wins whole'(store) {
    await store.create(newRun('a'));
    const won = await Promise.all(
      RACERS.map((id) => store.append(write('a', { entries: [id, id], summary: id }))),
    );
    const winners = RACERS.filter((_, index) => won[index]);
    assert.equal(winners.length, 1);
    assert.deepEqual(await store.entries('a'), ['first', ...winners, ...winners]);
    assert.equal((await recordOf(store, 'a')).summary, winners[0]);
  },

  async 'writes to many runs at once stay apart, though one is stale'(store) {
    await Promise.all(RACERS.map((id) => store.create(newRun(id))));
    await Promise.all(
      RACERS.map(async (id) => {
        const isStale = id === 'c';
        const won = await store.append(write(id, { entries: [id], revision: isStale ? 2 : 1 }));
        assert.equal(won, !isStale);
        assert.deepEqual(await store.entries(id), isStale ? ['first'] : ['first', id]);
      }),
    );
  },

  async 'entries keep their text and their order'(store) {
    const entries = [
      '',
      ' {"b": 1.0, "a": "\\u0000\\ud83d"}\r\n',
      `'); -- "{a,b}" \\ $1 NULL é 😀`,
      'é'.repeat(2_000_000),
      ...Array.from({ length: 3000 }, (_, index) => String(index)),
    ];
    await store.create(newRun('a'));
    await store.append(write('a', { entries }));
    assert.deepEqual(await store.entries('a'), ['first', ...entries]);
  },

  async 'each write replaces the state'(store) {
    const value = [{ b: '\u0000\ud83d', a: null }];
    const stateOf = async (): Promise<unknown> => {
      const { status, waitingOn, receipt, summary } = await recordOf(store, 'a');
      return [status, waitingOn, receipt, summary];
    };
    await store.create(newRun('a'));
    await store.append(write('a', { status: 'suspended', waitingOn: value }));
    assert.deepEqual(await stateOf(), ['suspended', value, undefined, undefined]);
    await store.append(write('a', { revision: 2 }));
    assert.deepEqual(await stateOf(), ['running', undefined, undefined, undefined]);
    await store.append(write('a', { revision: 3, status: 'failed', receipt: 'r', summary: value }));
    assert.deepEqual(await stateOf(), ['failed', undefined, 'r', value]);
  },

  async 'a lease lapses, is renewed and is given up, and never blocks a write'(store) {
    await store.create(newRun('a', { leaseMs: 1 }));
    while ((await recordOf(store, 'a')).leased) await sleep(2);
    assert.equal(await store.append(write('a', { entries: [] })), true);
    const renewed = await recordOf(store, 'a');
    assert.deepEqual([renewed.leased, renewed.revision], [true, 1]);
    assert.ok(renewed.updatedAtMs > renewed.createdAtMs);
    assert.equal(await store.append(write('a', { entries: [], leaseMs: 0 })), true);
    assert.equal((await recordOf(store, 'a')).leased, false);
  },
};
