import assert from 'node:assert/strict';
import { extendChain, GENESIS } from '../journal/chain.js';
import type { Change, Journal, OperationQuery, OperationRow } from '../journal/journal.js';

/** Registers one test: `test` from vitest, `node:test` or the like. */
export type TestFunction = (name: string, body: () => Promise<void>) => unknown;

/** Registers the tests that every `Journal` must pass. `open` gives a new, empty journal. */
export function describeJournal(
  name: string,
  open: () => Journal | Promise<Journal>,
  test: TestFunction,
): void {
  for (const [behaviour, check] of Object.entries(checks)) {
    test(`${name}: ${behaviour}`, async () => check(await open()));
  }
}

function change(id: string, revision: number, row: Partial<OperationRow> = {}): Change {
  const text = `${id}@${revision}`;
  return {
    operation: { id, revision, status: 'STARTED', runId: null, state: text, ...row },
    events: [{ sequence: revision, text }],
    checkpoint: { workflow: 'w', text },
  };
}

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

async function stored(journal: Journal, id: string) {
  const [row] = (await journal.read([id])).operations;
  assert.ok(row, `${id} is stored`);
  return row;
}

async function listed(journal: Journal, query: Partial<OperationQuery>): Promise<string[]> {
  return (await journal.list({ limit: 100, ...query })).map((row) => row.id);
}

/** Asserts that a workflow's chain is whole, and returns its texts. */
async function chainOf(journal: Journal, workflow: string): Promise<string[]> {
  const checkpoints = await journal.checkpoints(workflow, 0, 1000);
  let head = GENESIS;
  for (const checkpoint of checkpoints) {
    head = extendChain(head, checkpoint.text);
    assert.deepEqual({ ...checkpoint }, { ...head, text: checkpoint.text });
  }
  const storedHead = (await journal.heads()).find((each) => each.workflow === workflow);
  assert.deepEqual({ ...storedHead }, head === GENESIS ? {} : { workflow, ...head });
  return checkpoints.map(({ text }) => text);
}

const checks: Record<string, (journal: Journal) => Promise<void>> = {
  async 'starts empty'(journal) {
    const { operations, halt } = await journal.read(['a']);
    assert.deepEqual([operations, halt], [[], undefined]);
    assert.deepEqual((await journal.read([])).operations, []);
    assert.deepEqual(await journal.list({ limit: 10 }), []);
    assert.deepEqual(await journal.events(['a']), []);
    assert.deepEqual(await journal.events([]), []);
    assert.deepEqual(await journal.halts(), []);
    assert.deepEqual(await chainOf(journal, 'w'), []);
  },

  async 'replaces a row and appends its events and checkpoints'(journal) {
    assert.equal(await journal.commit(change('a', 1)), 'committed');
    const { position } = await stored(journal, 'a');
    const events = [2, 3].map((sequence) => ({ sequence, text: `event ${sequence}` }));
    const second = { ...change('a', 2, { status: 'CONFIRMED', runId: 'r' }), events };
    assert.equal(await journal.commit(second), 'committed');

    const row = await stored(journal, 'a');
    assert.deepEqual({ ...row }, { ...second.operation, position, writtenAtMs: row.writtenAtMs });
    assert.deepEqual(
      (await journal.events(['a', 'absent'])).map((event) => ({ ...event })),
      [{ sequence: 1, text: 'a@1' }, ...events].map((event) => ({ operationId: 'a', ...event })),
    );
    assert.deepEqual(await chainOf(journal, 'w'), ['a@1', 'a@2']);
  },

  async 'writes nothing of a change with the wrong revision'(journal) {
    await journal.commit(change('a', 1));
    for (const wrong of [change('a', 1, { state: 'again' }), change('a', 3), change('b', 2)]) {
      assert.equal(await journal.commit(wrong), 'conflict');
    }
    const elsewhere = { ...change('b', 2), checkpoint: { workflow: 'other', text: 'x' } };
    assert.equal(await journal.commit(elsewhere), 'conflict');
    assert.equal((await stored(journal, 'a')).state, 'a@1');
    assert.deepEqual(await listed(journal, {}), ['a']);
    assert.equal((await journal.events(['a', 'b'])).length, 1);
    assert.deepEqual(await chainOf(journal, 'w'), ['a@1']);
    assert.deepEqual(await chainOf(journal, 'other'), []);
  },

  async 'of racing changes to one operation, one wins'(journal) {
    for (const revision of [1, 2]) {
      const outcomes = await Promise.all(
        range(20).map((racer) => journal.commit(change('a', revision, { state: `${racer}` }))),
      );
      assert.equal(outcomes.filter((outcome) => outcome === 'committed').length, 1);
      assert.equal((await stored(journal, 'a')).state, `${outcomes.indexOf('committed')}`);
    }
    assert.deepEqual(await chainOf(journal, 'w'), ['a@1', 'a@2']);
  },

  async 'concurrent changes extend their chains without conflict, beside ones that lose'(journal) {
    const outcomes = await Promise.all(
      range(120).map((n) =>
        journal.commit({
          ...change(`op${n}`, n % 3 === 0 ? 2 : 1),
          checkpoint: { workflow: `w${n % 2}`, text: `${n}` },
        }),
      ),
    );
    assert.deepEqual(
      outcomes,
      range(120).map((n) => (n % 3 === 0 ? 'conflict' : 'committed')),
    );
    for (const parity of [0, 1]) {
      assert.deepEqual(
        (await chainOf(journal, `w${parity}`)).map(Number).sort((a, b) => a - b),
        range(120).filter((n) => n % 3 !== 0 && n % 2 === parity),
      );
    }
  },

  async 'gives concurrent readers their own operations'(journal) {
    await Promise.all(['a', 'b', 'c'].map((id) => journal.commit(change(id, 1))));
    const asked = [['a'], ['a'], ['b', 'c'], []];
    const snapshots = await Promise.all(asked.map((ids) => journal.read([...ids, 'absent'])));
    assert.deepEqual(
      snapshots.map(({ operations }) => operations.map(({ id }) => id).sort()),
      asked,
    );
  },

  async 'stamps every write, a bare renewal included, with the clock that it reads by'(journal) {
    await journal.commit(change('a', 1));
    const first = await stored(journal, 'a');
    let before = first.writtenAtMs;
    while (before === first.writtenAtMs) before = (await journal.read([])).nowMs;
    await journal.commit({ operation: change('a', 2).operation, events: [] });
    const { writtenAtMs } = await stored(journal, 'a');
    assert.ok(Number.isInteger(writtenAtMs) && Math.abs(writtenAtMs - Date.now()) < 3_600_000);
    assert.ok(before <= writtenAtMs && writtenAtMs <= (await journal.read([])).nowMs);
    assert.deepEqual(await chainOf(journal, 'w'), ['a@1']);
  },

  async 'appends to the halt log only at its end'(journal) {
    assert.equal(await journal.appendHalt({ sequence: 2, text: 'gap' }), 'conflict');
    const entry = { sequence: 1, text: 'halt' };
    const outcomes = await Promise.all([journal.appendHalt(entry), journal.appendHalt(entry)]);
    assert.deepEqual(outcomes.sort(), ['committed', 'conflict']);
    const next = { sequence: 2, text: 'resume' };
    assert.equal(await journal.appendHalt(next), 'committed');
    assert.deepEqual({ ...(await journal.read([])).halt }, next);
    assert.deepEqual(
      (await journal.halts()).map((each) => ({ ...each })),
      [entry, next],
    );
  },

  async 'refuses a change that has not seen the end of the halt log'(journal) {
    assert.equal(await journal.commit({ ...change('a', 1), haltSequence: 0 }), 'committed');
    await journal.appendHalt({ sequence: 1, text: 'halt' });
    assert.equal(await journal.commit({ ...change('a', 2), haltSequence: 0 }), 'conflict');
    assert.equal(await journal.commit({ ...change('b', 1), haltSequence: 0 }), 'conflict');
    assert.equal(await journal.commit(change('a', 2)), 'committed');
    assert.equal(await journal.commit({ ...change('b', 1), haltSequence: 1 }), 'committed');
    assert.deepEqual(await chainOf(journal, 'w'), ['a@1', 'a@2', 'b@1']);
  },

  async 'applies no guarded change after a racing halt has resolved'(journal) {
    const claim = (n: number) => journal.commit({ ...change(`op${n}`, 1), haltSequence: 0 });
    const early = range(20).map(claim);
    const halting = journal.appendHalt({ sequence: 1, text: 'halt' });
    const late = range(20).map((n) => claim(20 + n));
    await halting;
    const atHalt = await listed(journal, {});
    await Promise.all([...early, ...late]);
    assert.deepEqual(await listed(journal, {}), atHalt);
  },

  async 'lists newest first, filtered and in pages'(journal) {
    await journal.commit(change('pay:1', 1, { runId: 'r1' }));
    await journal.commit(change('pay:2', 1, { status: 'UNKNOWN', runId: 'r2' }));
    await journal.commit(change('Pay%3', 1, { status: 'FAILED', runId: 'r1' }));
    await journal.commit(change('pay:😀', 1));
    await journal.commit(change('pay:1', 2, { status: 'CONFIRMED', runId: 'r1' }));

    assert.deepEqual(await listed(journal, {}), ['pay:😀', 'Pay%3', 'pay:2', 'pay:1']);
    assert.deepEqual(await listed(journal, { statuses: ['STARTED'] }), ['pay:😀']);
    const statuses = ['CONFIRMED', 'UNKNOWN', 'FAILED'];
    assert.deepEqual(await listed(journal, { statuses, limit: 2 }), ['Pay%3', 'pay:2']);
    assert.deepEqual(await listed(journal, { runId: 'r1' }), ['Pay%3', 'pay:1']);
    assert.deepEqual(await listed(journal, { idPrefix: 'pay:' }), ['pay:😀', 'pay:2', 'pay:1']);
    assert.deepEqual(await listed(journal, { idPrefix: 'Pay%' }), ['Pay%3']);
    assert.deepEqual(await listed(journal, { idPrefix: 'pay_' }), []);
    assert.deepEqual(await listed(journal, { idPrefix: 'pay', runId: 'r1', statuses }), ['pay:1']);
    const { position } = await stored(journal, 'Pay%3');
    assert.deepEqual(await listed(journal, { before: position, limit: 1 }), ['pay:2']);
  },

  async 'pages through checkpoints and orders sequences as numbers'(journal) {
    for (const n of range(12)) await journal.commit(change('a', n + 1));
    const sequences = (entries: { sequence: number }[]) => entries.map(({ sequence }) => sequence);
    assert.deepEqual(sequences(await journal.checkpoints('w', 8, 3)), [9, 10, 11]);
    assert.deepEqual(await journal.checkpoints('w', 12, 3), []);
    assert.deepEqual(
      sequences(await journal.events(['a'])),
      range(12).map((n) => n + 1),
    );
  },

  async 'returns text exactly as it was given'(journal) {
    const awkward = `{"b":1.0, "a":"\\u0000"} ' " \\ $1 {x,NULL} é e\u0301 😀 \r\n`;
    const id = awkward.padEnd(512, '界');
    const text = awkward.repeat(5000);
    await journal.commit({
      operation: { id, revision: 1, status: 'STARTED', runId: awkward, state: text },
      events: [{ sequence: 1, text }],
      checkpoint: { workflow: id, text: awkward },
    });
    await journal.appendHalt({ sequence: 1, text: awkward });
    assert.equal((await stored(journal, id)).state, text);
    assert.equal((await journal.events([id]))[0]?.text, text);
    assert.deepEqual(await listed(journal, { runId: awkward, idPrefix: awkward }), [id]);
    assert.deepEqual(await chainOf(journal, id), [awkward]);
    assert.equal((await journal.read([])).halt?.text, awkward);
  },
};
