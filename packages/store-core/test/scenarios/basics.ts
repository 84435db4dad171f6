import { expect, test } from 'vitest';
import { change, newRun, range } from './samples.js';

const failsWith = (promise, code) => expect(promise).rejects.toMatchObject({ code });

export function basicScenarios(kit) {
  lifecycle(kit);
  input(kit);
  listing(kit);
}

function lifecycle(kit) {
  test('with create: false, a missing store stays missing and an existing one opens', async () => {
    const location = await kit.createLocation();
    const { journal } = kit.open(location, { create: false });
    await failsWith(journal.heads(), 'STORE_NOT_FOUND');
    await failsWith(journal.commit(change('a')), 'STORE_NOT_FOUND');
    await kit.open(location).journal.commit(change('a'));
    expect(await journal.heads()).toHaveLength(1);
  });

  test('processes that start at once on an empty database all get to write', async () => {
    const location = await kit.createLocation();
    const workers = await Promise.all(range(4).map(() => kit.startWorker(location)));
    const replies = await Promise.all(
      workers.map((worker, n) => worker.call('commit', { changes: [change(`op${n}`)] })),
    );
    expect(replies).toEqual(workers.map(() => ({ value: ['committed'] })));
    expect(await kit.open(location).journal.heads()).toMatchObject([{ sequence: 4 }]);
  });

  test('a newer schema is refused, even by a store that was already open', async () => {
    const location = await kit.createLocation();
    const early = kit.open(location);
    await early.journal.commit(change('a'));
    await kit.migrateAhead(location);
    await failsWith(early.journal.commit(change('b')), 'STORE_TOO_NEW');
    await failsWith(early.traces.create(newRun('a')), 'STORE_TOO_NEW');
    await failsWith(kit.open(location).journal.heads(), 'STORE_TOO_NEW');
  });

  test("another program's database is refused", async () => {
    const location = await kit.createLocation();
    await kit.sql(location, 'CREATE TABLE operations (name TEXT)');
    await failsWith(kit.open(location).journal.commit(change('a')), 'STORE_FOREIGN');
  });

  test('close lets earlier calls finish, and refuses later ones', async () => {
    const location = await kit.createLocation();
    const store = kit.open(location);
    const writes = range(300).map((n) => store.journal.commit(change(`op${n}`)));
    const closing = store.close();
    await failsWith(store.traces.list(), 'STORE_CLOSED');
    await closing;
    expect(await kit.open(location).journal.heads()).toMatchObject([{ sequence: 300 }]);
    expect(new Set(await Promise.all(writes))).toEqual(new Set(['committed']));
  });

  test('a store that was never closed does not keep its process alive', async () => {
    const worker = await kit.startWorker(await kit.createLocation());
    await worker.call('commit', { changes: [change('a')] });
    expect(await worker.call('holdsProcess')).toEqual({ value: [] });
    expect(await worker.release()).toEqual({ code: 0, signal: null });
  });
}

function input(kit) {
  test('a write that the database refuses fails its own caller only', async () => {
    const { journal, traces } = await kit.fresh();
    const twice = { ...change('bad'), events: [...change('').events, ...change('').events] };
    const changes = range(20).map((n) => (n === 7 ? twice : change(`op${n}`)));
    const outcomes = changes.map((each) => journal.commit(each).catch(({ code }) => code));
    expect(await Promise.all(outcomes)).toEqual(
      range(20).map((n) => (n === 7 ? 'STORE_REFUSED' : 'committed')),
    );
    expect((await journal.read(['bad'])).operations).toEqual([]);
    expect(await journal.heads()).toMatchObject([{ sequence: 19 }]);

    await traces.create(newRun('taken'));
    const runs = ['a', 'taken', 'b'].map((id) =>
      traces.create(newRun(id)).catch(({ code }) => code),
    );
    expect(await Promise.all(runs)).toEqual([undefined, 'STORE_REFUSED', undefined]);
  });

  test('an id that a database would change is refused, never taken for another', async () => {
    const { journal, traces } = await kit.fresh();
    for (const id of ['a', 'a\ufffd']) await journal.commit(change(id));
    for (const id of ['a\0b', 'a\ud83d', 'a'.repeat(513), undefined]) {
      await failsWith(journal.commit(change(id)), 'STORE_INVALID_INPUT');
      await failsWith(journal.read([id]), 'STORE_INVALID_INPUT');
      await failsWith(journal.events([id]), 'STORE_INVALID_INPUT');
      await failsWith(traces.create(newRun(id)), 'STORE_INVALID_INPUT');
      await failsWith(traces.get(id), 'STORE_INVALID_INPUT');
    }
    await failsWith(journal.commit(change('b', 1, { state: 'x\0' })), 'STORE_INVALID_INPUT');
    await failsWith(traces.create(newRun('b', { key: 'k\0' })), 'STORE_INVALID_INPUT');
    await failsWith(traces.list({ cursor: 'next' }), 'STORE_INVALID_INPUT');
    await failsWith(traces.list({ limit: 0 }), 'STORE_INVALID_INPUT');
  });

  test('ids that look alike stay apart, and a run key may be of any length', async () => {
    const { journal, traces } = await kit.fresh();
    const ids = [
      '',
      '1',
      '1.0',
      '01',
      'a',
      'A',
      'a ',
      '\u00e9',
      'e\u0301',
      'NULL',
      '\ufeffa',
      '\uffff',
    ];
    for (const id of ids) expect(await journal.commit(change(id))).toBe('committed');
    for (const id of ids) expect((await journal.read([id])).operations).toMatchObject([{ id }]);

    const key = range(500)
      .map(() => crypto.randomUUID())
      .join();
    await traces.create(newRun('first', { key }));
    expect(await traces.create(newRun('second', { key }))).toMatchObject({ runId: 'first', key });
    expect(await traces.create(newRun('third', { key: `${key}.` }))).toBeUndefined();
  });

  test('an entry of 50 MB comes back whole', async () => {
    const { traces } = await kit.fresh();
    const entry = '{"a":"\\n"}'.repeat(5_000_000);
    await traces.create(newRun('a', { entries: [entry] }));
    expect((await traces.entries('a'))[0] === entry).toBe(true);
  });

  test('a timeout of 0 is refused, not read as unset', async () => {
    const location = await kit.createLocation();
    expect(() => kit.open(location, { timeoutMs: 0 })).toThrow(
      expect.objectContaining({ code: 'STORE_INVALID_INPUT', path: 'timeoutMs' }),
    );
  });
}

function listing(kit) {
  test('pages agree with a plain filter, for rare and common prefixes alike', async () => {
    const { journal } = await kit.fresh();
    const statuses = ['A', 'B', 'C'];
    await Promise.all(
      range(6000).map((n) => {
        const id = n % 10 ? `pay:${n}` : `pay\u{10FFFF}${n}`;
        const { operation } = change(id, 1, { status: statuses[n % 3], runId: `run${n % 7}` });
        return journal.commit({ operation, events: [] });
      }),
    );
    const all = await journal.list({ limit: 10_000 });
    expect(all).toHaveLength(6000);

    for (const idPrefix of ['pay', 'pay:', 'pay:1', 'pay\u{10FFFF}', 'q']) {
      for (const filter of [
        {},
        { statuses: ['C', 'A', 'C'] },
        { statuses: ['B'], runId: 'run3' },
      ]) {
        const expected = all.filter(
          ({ id, status, runId }) =>
            id.startsWith(idPrefix) &&
            (filter.statuses?.includes(status) ?? true) &&
            runId === (filter.runId ?? runId),
        );
        const query = { ...filter, idPrefix, limit: 20 };
        const first = await journal.list(query);
        const second = await journal.list({ ...query, before: first.at(-1)?.position });
        expect([...first, ...second]).toEqual(expected.slice(0, 40));
      }
    }
  });
}
