import { describe, expect, test } from 'vitest';
import { memoryJournal, verifyEvidence } from '../src/index.js';
import { memoryAnchor } from '../src/testing/index.js';
import { by, dropped, refused, rig } from './rig.js';

/** The tables of a journal with three payments, and a reader of them once they have been damaged. */
async function tables() {
  const { journal, pay, gate } = rig();
  for (const operationId of ['a', 'b', 'c']) await pay({ operationId });
  const db = structuredClone({
    rows: await journal.list({ limit: 9 }),
    events: await journal.events(['a', 'b', 'c']),
    chain: await journal.checkpoints('payouts', 0, 9),
    heads: await journal.heads(),
  });
  const reader = {
    ...journal,
    read: async (ids) => ({ operations: db.rows.filter(({ id }) => ids.includes(id)) }),
    list: async ({ before = Infinity }) => db.rows.filter((row) => row.position < before),
    events: async (ids) => db.events.filter((event) => ids.includes(event.operationId)),
    checkpoints: async (_workflow, after) => db.chain.filter(({ sequence }) => sequence > after),
    heads: async () => db.heads,
  };
  return { db, gate: rig({ journal: reader }).gate, expectedHeads: (await gate.audit()).heads };
}

const swap = (one, other) => ([one.text, other.text] = [other.text, one.text]);
function erase(db, id) {
  db.rows = db.rows.filter((row) => row.id !== id);
  db.events = db.events.filter((event) => event.operationId !== id);
}

describe('audit', () => {
  // prettier-ignore
  test.each([
    ['edited', 'event', { sequence: 1 }, (db) => (db.events[0].text = db.events[0].text.replace(':5}', ':6}'))],
    ['edited', 'event', { sequence: 2 }, (db) => (db.events[1].text = '{')],
    ['missing', 'event', { sequence: 2 }, (db) => db.events.splice(1, 1)],
    ['missing', 'event', { operationId: 'c', sequence: 4 }, (db) => db.events.pop()],
    ['reordered', 'event', { sequence: 2 }, (db) => swap(db.events[1], db.events[2])],
    ['edited', 'operation', { operationId: 'c' }, (db) => (db.rows[0].state = db.rows[0].state.replace('paid', 'owed'))],
    ['missing', 'operation', { operationId: 'b' }, (db) => erase(db, 'b')],
    ['edited', 'checkpoint', { sequence: 2 }, (db) => (db.chain[1].text += ' ')],
    ['missing', 'checkpoint', { sequence: 2 }, (db) => db.chain.splice(1, 1)],
    ['reordered', 'checkpoint', { sequence: 2 }, (db) => swap(db.chain[1], db.chain[3])],
    ['missing', 'checkpoint', { sequence: 1 }, (db) => Object.assign(db, { chain: [], heads: [] })],
  ])('names the %s %s %o', async (problem, entry, place, damage) => {
    const { db, gate } = await tables();
    damage(db);
    expect(await gate.audit()).toMatchObject({ verdict: 'invalid', finding: { problem, entry, ...place } });
  });

  test.each([4, 0])('never calls a journal cut to %i checkpoints valid', async (kept) => {
    const { db, gate, expectedHeads } = await tables();
    expect(await gate.audit({ expectedHeads })).toMatchObject({ verdict: 'valid', operations: 3 });
    for (const id of ['a', 'b', 'c'].slice(kept / 2)) erase(db, id);
    db.chain.length = kept;
    db.heads = db.chain.slice(-1).map((head) => ({ ...head, workflow: 'payouts' }));
    expect((await gate.audit()).verdict).toBe('tail-unverified');
    const { finding } = await gate.audit({ expectedHeads });
    expect(finding).toMatchObject({ problem: 'missing', sequence: kept + 1 });
  });

  test('finds no fault across pages while workers write', async () => {
    const { pay, gate } = rig();
    const payments = Array.from({ length: 600 }, (_, n) => pay({ operationId: `${n}` }));
    do expect((await gate.audit()).verdict).toBe('tail-unverified');
    while ((await gate.list({ status: 'STARTED' })).operations.length > 0);
    await Promise.all(payments);
    expect(await gate.audit()).toMatchObject({ operations: 600, checkpoints: 1200 });
  });
});

describe('an anchor', () => {
  test.each(['head', 'extend', 'assertWritable'])(
    'fails closed at %s, and recovers',
    async (method) => {
      const anchor = memoryAnchor();
      const { journal, pay, run } = rig({ anchor: { ...anchor, [method]: dropped } });
      await refused(pay(), 'CHECKPOINT_FAILED');
      const restarted = rig({ journal, anchor });
      await restarted.pay({ run });
      expect(run).toHaveBeenCalledOnce();
      expect((await restarted.gate.audit()).verdict).toBe('valid');
    },
  );

  test('catches up later with an outcome that it missed', async () => {
    const anchor = memoryAnchor();
    const { extend } = anchor;
    const { pay, gate } = rig({ anchor });
    await pay({ run: () => ({ result: Boolean((anchor.extend = dropped)) }) });
    expect((await gate.audit()).verdict).toBe('tail-unverified');
    anchor.extend = extend;
    await gate.anchorPending();
    expect((await gate.audit()).verdict).toBe('valid');
  });

  test('keeps one chain for two workers, and stops an emptied journal paying again', async () => {
    const [anchor, journal] = [memoryAnchor(), memoryJournal()];
    const workers = [rig({ anchor, journal }), rig({ anchor, journal: { ...journal } })];
    await Promise.all([...'abcdefgh'].map((operationId, n) => workers[n % 2].pay({ operationId })));
    await workers[0].gate.anchorPending();
    expect((await workers[1].gate.audit()).verdict).toBe('valid');
    const emptied = rig({ anchor });
    expect((await emptied.gate.audit()).verdict).toBe('tail-unverified');
    await refused(emptied.pay(), 'CHECKPOINT_FAILED');
    expect((await emptied.gate.audit()).verdict).toBe('invalid');
  });
});

test('evidence verifies, and fails once any value in it is edited', async () => {
  const { pay, gate } = rig({ approve: () => ({ approved: true, by }) });
  const { eventHash } = await pay();
  const evidence = await gate.evidence('a');
  expect(evidence).toMatchObject({ input: { cents: 5 }, approval: { by } });
  (function editEach(parent) {
    for (const [key, value] of Object.entries(parent)) {
      if (value !== null && typeof value === 'object') editEach(value);
      parent[key] = 'edited';
      expect(verifyEvidence(evidence).ok, key).toBe(false);
      parent[key] = value;
    }
  })(evidence);
  expect(verifyEvidence(evidence, { eventHash }).ok).toBe(true);
  expect(verifyEvidence(evidence, { eventHash: '0' }).ok).toBe(false);
  expect(verifyEvidence({ ...evidence, extra: 1 })).toMatchObject({ path: '$.extra' });
  expect(verifyEvidence(null).ok).toBe(false);
});

test('evidence through an event shows the operation as it stood then', async () => {
  const { pay, gate } = rig({ approve: undefined });
  await refused(pay(), 'APPROVAL_REQUIRED');
  const then = await gate.evidence('a');
  await gate.reject('a', { by });
  expect(await gate.evidence('a', { through: then.head })).toEqual(then);
  expect(verifyEvidence(then).ok).toBe(true);
  await refused(gate.evidence('a', { through: 'absent' }), 'OPERATION_NOT_FOUND');
});
