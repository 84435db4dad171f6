import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithPostgres, runSql } from '@counterfoil/test-support/postgres';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import {
  open,
  readBundle,
  replay,
  Runtime,
  verifyBundle,
  verifyReceipt,
  verifyTrace,
} from '../../src/index.js';
import { executed, refund } from './runner.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const VERSIONS = readdirSync(FIXTURES);
const PASSED = { integrity: 'passed', signature: 'passed', replay: 'passed', actions: 'passed' };
const OUTPUT = {
  order: { placed: new Date(0), cents: 1200n, notes: new Map([['café', undefined]]) },
  denial: 'denied',
  advice: 'refund',
  reason: 'It broke.',
  outputs: [1200],
  paid: 'Paid 1200',
};

const read = (version: string, name: string) => readFileSync(join(FIXTURES, version, name), 'utf8');
const keysOf = (version: string) => [JSON.parse(read(version, 'public-key.json'))];
const verify = (bundle, publicKeys) =>
  verifyBundle(bundle, { publicKeys, replay: (trace) => replay(refund, trace) });

beforeEach(() => void (executed.length = 0));

test('no minor version is released without its fixtures', () => {
  expect(['0.0.0', ...VERSIONS]).toContain(manifest.version.replace(/\.\d+(-.*)?$/, '.0'));
});

describe.each(VERSIONS)('what %s wrote', (version) => {
  test('the trace replays, and is the one that the receipt signs', async () => {
    const { trace } = readBundle(read(version, 'trace.json'));
    const receipt = await verifyReceipt(read(version, 'receipt.jws'), keysOf(version));
    verifyTrace(trace, receipt);
    expect(await replay(refund, trace)).toBe(receipt.fp);
    expect(executed).toEqual([]);
  });

  test('the bundle passes every check', async () => {
    const bundle = readBundle(read(version, 'bundle.json'));
    expect(await verify(bundle, keysOf(version))).toMatchObject(PASSED);
  });

  test.each(['source', 'harmonics', 'colors'])(
    'the %s recovers a program that runs and reproduces',
    (form) => {
      const text = read(version, `${form}.json`);
      const runtime = new Runtime();
      const { id, source } = runtime.recover({
        [form]: form === 'source' ? text : JSON.parse(text),
      });
      expect([id, source]).toEqual([
        read(version, 'artifact-id.txt'),
        read(version, 'source.json'),
      ]);
      const record = runtime.run(id);
      expect(record.result.tasks[0].output).toEqual([6]);
      expect(runtime.reproduce(id, record.id).artifact.id).toBe(id);
    },
  );

  test('the SQLite store goes on where it stopped', async () => {
    const database = join(scratchFolder(), 'store.db');
    copyFileSync(join(FIXTURES, version, 'sqlite.db'), database);
    await expectToGoOn(database, version);
  });
});

describeWithPostgres('Postgres', (postgres) => {
  test.each(VERSIONS)('the dump of %s goes on where it stopped', async (version) => {
    const database = await postgres.createDatabase();
    await runSql(database, read(version, 'postgres.sql'));
    await expectToGoOn(database, version);
  });
});

async function expectToGoOn(database: string, version: string) {
  const counterfoil = await open({ database, create: false });
  onTestFinished(() => counterfoil.close());
  expect(await counterfoil.gate.audit()).toMatchObject({
    verdict: 'tail-unverified',
    operations: 2,
  });
  const [suspended, finished] = await counterfoil.runs();
  expect([suspended.status, finished.status]).toEqual(['suspended', 'completed']);
  expect(await verify(await counterfoil.export(finished.runId), keysOf(version))).toMatchObject(
    PASSED,
  );

  // The run's key and its payment are both remembered.
  const joined = await counterfoil.run(refund, 'A-17', { key: 'finished' });
  expect(joined).toMatchObject({ runId: finished.runId, output: OUTPUT });
  expect(await counterfoil.gate.get('refund:A-17')).toMatchObject({ status: 'CONFIRMED' });

  const { inputCommitment } = await counterfoil.gate.get('refund:B-2');
  await counterfoil.gate.approve('refund:B-2', { inputCommitment, by: 'on-call' });
  const resumed = await counterfoil.resume(refund, suspended.runId);
  expect(resumed).toMatchObject({ status: 'completed', output: OUTPUT });
  expect(await counterfoil.replay(refund, suspended.runId)).toBe(resumed.receipt.fp);
  expect(executed).toEqual(['pay']);
  expect(await counterfoil.gate.audit()).toMatchObject({
    verdict: 'tail-unverified',
    operations: 2,
  });
}
