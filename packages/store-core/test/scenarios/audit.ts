import { createAgent } from '@counterfoil/action-gates';
import { expect, test } from 'vitest';

const swap = (table, where, a, b) => `
  UPDATE ${table} SET sequence = 0 WHERE ${where} AND sequence = ${a};
  UPDATE ${table} SET sequence = ${a} WHERE ${where} AND sequence = ${b};
  UPDATE ${table} SET sequence = ${b} WHERE ${where} AND sequence = 0`;

const operation = (problem) => ({ problem, entry: 'operation', operationId: 'b' });
const event = (problem, sequence) => ({ problem, entry: 'event', operationId: 'b', sequence });
const checkpoint = (problem, sequence) => ({
  problem,
  entry: 'checkpoint',
  workflow: 'w',
  sequence,
});

const EDITS = [
  [
    'an edited state',
    `UPDATE operations SET state = replace(state, '$4200', '$1') WHERE id = 'b'`,
    operation('edited'),
  ],
  [
    'an edited status',
    `UPDATE operations SET status = 'FAILED' WHERE id = 'b'`,
    operation('edited'),
  ],
  ['a deleted operation', `DELETE FROM operations WHERE id = 'b'`, operation('missing')],
  [
    'an edited event',
    `UPDATE events SET text = replace(text, '$4200', '$1') WHERE operation_id = 'b'`,
    event('edited', 1),
  ],
  [
    'a deleted event',
    `DELETE FROM events WHERE operation_id = 'b' AND sequence = 2`,
    event('missing', 2),
  ],
  ['reordered events', swap('events', `operation_id = 'b'`, 2, 3), event('reordered', 2)],
  [
    'an edited checkpoint',
    `UPDATE checkpoints SET text = text || ' ' WHERE sequence = 3`,
    checkpoint('edited', 3),
  ],
  ['a deleted checkpoint', 'DELETE FROM checkpoints WHERE sequence = 3', checkpoint('missing', 3)],
  [
    'a deleted last checkpoint',
    'DELETE FROM checkpoints WHERE sequence = 6',
    checkpoint('missing', 6),
  ],
  ['reordered checkpoints', swap('checkpoints', 'TRUE', 3, 4), checkpoint('reordered', 3)],
  [
    'a deleted halt',
    'DELETE FROM halts WHERE sequence = 1',
    { problem: 'missing', entry: 'halt', sequence: 1 },
  ],
];

export function auditScenarios(kit) {
  async function threePayments() {
    const location = await kit.createLocation();
    const agent = createAgent({ journal: kit.open(location).journal, approve: () => true });
    const paid = [];
    const pay = (operationId) =>
      agent.session('w').action({
        operationId,
        operationType: 'pay',
        input: { amount: '$4200' },
        run: () => ({ result: paid.push(operationId) }),
      });
    for (const id of ['a', 'b', 'c']) await pay(id);
    await agent.gate.halt({ scope: 'journal' });
    await agent.gate.resumeAfterReview();
    const { verdict, heads } = await agent.gate.audit();
    expect(verdict).toBe('tail-unverified');
    return { gate: agent.gate, heads, pay, paid, edit: (sql) => kit.sql(location, sql) };
  }

  test.for(EDITS)('names %s', async ([, sql, finding]) => {
    const { gate, edit } = await threePayments();
    await edit(sql);
    expect(await gate.audit()).toMatchObject({ verdict: 'invalid', finding });
  });

  test('never calls an emptied journal valid', async () => {
    const { gate, heads, edit } = await threePayments();
    await edit(
      ['operations', 'events', 'checkpoints', 'heads']
        .map((table) => `DELETE FROM ${table}`)
        .join(';'),
    );
    expect((await gate.audit()).verdict).toBe('tail-unverified');
    expect((await gate.audit({ expectedHeads: heads })).finding).toMatchObject(
      checkpoint('missing', 1),
    );
  });

  test('an operation whose row was deleted is still not paid again', async () => {
    const { pay, paid, edit } = await threePayments();
    await edit(`DELETE FROM operations WHERE id = 'b'`);
    await expect(pay('b')).rejects.toMatchObject({ code: 'JOURNAL_UNAVAILABLE' });
    expect(paid).toEqual(['a', 'b', 'c']);
  });
}
