import { describeWithPostgres } from '@counterfoil/test-support/postgres';
import { expect, test } from 'vitest';
import { open } from '../../src/index.js';
import { refund, REFUND, useCli } from './project.js';

const createProject = useCli();

test('an approval from another process completes the suspended run, once', async () => {
  const { cli, json, ledger } = createProject({ 'refund.ts': REFUND });
  const started = await json(refund('A-17', { note: 'pay\u202e 0021\u200b\u001b[2J\u009b' }));
  const { runId } = started.json;
  expect(started).toMatchObject({ code: 3, json: { waitingOn: [{ code: 'APPROVAL_REQUIRED' }] } });
  expect((await json(['runs', '--resumable'])).json).toEqual([]);
  const [waiting] = (await json(['ops', '--status', 'awaiting-approval'])).json;

  // Neither another order's id nor another input's commitment approves anything.
  expect((await cli(['approve', 'refund:A-1'])).code).toBe(2);
  expect(await json(['approve', 'refund:A-17', '--commitment', '0'.repeat(64)])).toMatchObject({
    code: 1,
    json: { error: { code: 'OPERATION_CONFLICT' } },
  });
  const approval = await cli(['approve', 'refund:A-17', '--commitment', waiting.inputCommitment]);
  expect(approval.stdout).toContain(String.raw`"pay\u202e 0021\u200b\u001b[2J\u009b"`);
  expect(ledger()).toEqual([]);

  expect((await json(['runs', '--resumable'])).json).toMatchObject([{ runId }]);
  expect((await cli(['resume', 'refund.ts', runId.slice(0, 8)])).code).toBe(0);
  expect((await cli(['resume', 'refund.ts', runId])).code).toBe(0);
  expect(ledger()).toEqual(['A-17']);
});

test('after a code change the run stays suspended and says why, and execute pays once', async () => {
  const { cli, json, path, write } = createProject({ 'refund.ts': REFUND });
  const { runId } = (await json(refund('A-17'))).json;
  await cli(['approve', 'refund:A']);
  write('changed.ts', REFUND.replace('Should we', 'Must we'));

  const refused = await cli(['resume', 'changed.ts', runId]);
  expect(refused.code).toBe(1);
  expect(refused.stdout).toMatch(/call-mismatch.*Must we/);
  expect((await json(['runs', '--status', 'SUSPENDED'])).json).toMatchObject([
    { runId, status: 'suspended' },
  ]);

  const counterfoil = await open({ database: path('.counterfoil/') });
  let payments = 0;
  const pay = () => ({ result: ++payments });
  await counterfoil.gate.execute('refund:A-17', pay);
  await counterfoil.gate.execute('refund:A-17', pay);
  await counterfoil.close();
  expect(payments).toBe(1);
});

test('an attempt in doubt is reconciled or resolved, and never repeated', async () => {
  const { cli, json, write, ledger } = createProject({ 'refund.ts': REFUND });
  const runIds = [];
  for (const id of ['A', 'B']) {
    const { runId } = (await json(refund(id))).json;
    await cli(['approve', `refund:${id}`]);
    expect((await cli(['resume', 'refund.ts', runId], { env: { DROP: '1' } })).code).toBe(3);
    runIds.push(runId);
  }
  expect((await json(['ops', 'refund:'])).json.error.code).toBe('ambiguous-id');
  expect(await json(['reconcile', 'refund.ts'])).toMatchObject({
    code: 1,
    json: [{ status: 'UNKNOWN' }, { status: 'UNKNOWN' }],
  });

  expect((await cli(['resolve', 'refund:A', 'failed', '--as', 'confirmed'])).code).toBe(2);
  const resolved = await json(['resolve', 'refund:A', 'CONFIRMED', '--result', '{"id":9}']);
  expect(resolved.json).toMatchObject({ status: 'CONFIRMED', result: { id: 9 } });
  write('receiver-is-up', '');
  expect(await json(['reconcile', 'refund.ts'])).toMatchObject({
    code: 0,
    json: [{ operationId: 'refund:B', status: 'CONFIRMED' }],
  });
  expect((await cli(['resume', 'refund.ts', runIds[0]])).code).toBe(0);
  expect(ledger()).toEqual(['A', 'B']);
});

test('a halt holds an approved action, a rejection ends it, and the audit is sound', async () => {
  const { cli, json, write, ledger } = createProject({ 'refund.ts': REFUND });
  const { runId } = (await json(refund('A'))).json;
  await cli(['approve', 'refund:A']);
  await cli(['halt', 'drill', '--by', 'on-call']);
  expect(await json(['resume', 'refund.ts', runId])).toMatchObject({
    code: 3,
    json: { waitingOn: [{ code: 'GATE_HALTED' }] },
  });
  expect((await json(['unhalt'])).json).toMatchObject({ lifted: { reason: 'drill' } });
  await cli(['reject', 'refund:A', '--reason', 'duplicate']);
  expect((await cli(['resume', 'refund.ts', runId])).code).toBe(1);
  expect(ledger()).toEqual([]);

  const first = (await json(['audit'])).json;
  expect(first.verdict).toBe('tail-unverified');
  write('audit.json', JSON.stringify(first));
  expect((await json(['audit', '--heads', 'audit.json'])).json.verdict).toBe('valid');
  const longer = first.heads.map((head) => ({ ...head, sequence: head.sequence + 1 }));
  expect(await json(['audit', '--heads', JSON.stringify(longer)])).toMatchObject({
    code: 1,
    json: { verdict: 'invalid' },
  });
});

describeWithPostgres('on Postgres', (postgres) => {
  test('a run is approved, resumed and verified with a key from the environment', async () => {
    const key = (await createProject().cli(['keys', '--generate'])).stdout;
    const env = { COUNTERFOIL_DB: await postgres.createDatabase(), COUNTERFOIL_SIGNING_KEY: key };
    const { cli, json, ledger } = createProject({ 'refund.ts': REFUND }, env);
    const { runId } = (await json(refund('A'))).json;
    await cli(['approve', 'refund:A']);
    await cli(['resume', 'refund.ts', runId]);
    const stdin = (await cli(['export', runId])).stdout;
    expect((await json(['verify', '-'], { stdin })).json.verified).toBe(true);
    expect(ledger()).toEqual(['A']);
  });
});
