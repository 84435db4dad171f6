import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describeWithPostgres } from '@counterfoil/test-support/postgres';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { afterEach, expect, test, vi } from 'vitest';
import { generateKeyPair, open, verifyReceipt } from '../src/index.js';
import { locate } from '../src/storage/location.js';
import { opened, runnerOf } from './support/desk.js';

const runner = runnerOf(() => 1);
afterEach(() => vi.unstubAllEnvs());

test('the database is the option, else COUNTERFOIL_DB, else in .counterfoil/', () => {
  const folder = scratchFolder();
  expect(locate().file).toBe(join(process.cwd(), '.counterfoil', 'counterfoil.db'));
  vi.stubEnv('COUNTERFOIL_DB', folder);
  expect(locate().file).toBe(join(folder, 'counterfoil.db'));
  expect(locate('postgresql://db/runs').kind).toBe('postgres');
});

test.each(['', ' runs.db', ':memory:', 'mysql://root:hunter22@db/x', 'host=db password=hunter22'])(
  '%o opens no new, empty journal',
  async (database) => {
    const error = await open({ database }).catch((thrown) => thrown);
    expect(error.code).toBe('invalid-option');
    expect(inspect(error)).not.toContain('hunter22');
  },
);

test('one signing key is made, for its owner only, in a folder that git ignores', async () => {
  const folder = scratchFolder();
  const all = await Promise.all([1, 2, 3].map(() => opened({ database: join(folder, 'runs.db') })));
  expect(new Set(all.map((counterfoil) => counterfoil.publicKeys()[0].x)).size).toBe(1);
  expect(all[0].publicKeys()[0]).not.toHaveProperty('d');
  const own = join(folder, '.counterfoil');
  expect(readdirSync(own)).toEqual(['.gitignore', 'signing-key.json']);
  expect(readFileSync(join(own, '.gitignore'), 'utf8')).toBe('*\n');
  expect(statSync(join(own, 'signing-key.json')).mode & 0o777).toBe(0o600);
});

test('with `create: false`, nothing is made', async () => {
  const folder = scratchFolder();
  const counterfoil = await opened({ database: join(folder, '.counterfoil/'), create: false });
  await expect(counterfoil.runs()).rejects.toMatchObject({ code: 'STORE_NOT_FOUND' });
  expect(readdirSync(folder)).toEqual([]);
});

test('a bad key is refused before any run, and is not quoted', async () => {
  const [{ privateKey, publicKey }, other] = [await generateKeyPair(), await generateKeyPair()];
  const keys = [publicKey, { ...privateKey, x: other.publicKey.x }].map((key) =>
    JSON.stringify(key),
  );
  for (const text of [...keys, privateKey.d, '']) {
    vi.stubEnv('COUNTERFOIL_SIGNING_KEY', text);
    const error = await opened().catch((thrown) => thrown);
    expect(error.code).toBe('invalid-signing-key');
    expect(inspect(error)).not.toContain(privateKey.d.slice(0, 8));
  }
});

describeWithPostgres('on Postgres', (postgres) => {
  test('receipts are unsigned, and say so, until workers are given a key', async () => {
    const database = await postgres.createDatabase();
    const bare = await (await opened({ database })).run(runner, null);
    expect([bare.signedReceipt, bare.unsigned]).toEqual([
      undefined,
      expect.stringContaining('COUNTERFOIL_SIGNING_KEY'),
    ]);

    const { privateKey, publicKey } = await generateKeyPair();
    const byOption = await opened({ database, signingKey: privateKey });
    vi.stubEnv('COUNTERFOIL_SIGNING_KEY', JSON.stringify(privateKey));
    for (const counterfoil of [byOption, await opened({ database })]) {
      const { signedReceipt, receipt } = await counterfoil.run(runner, null);
      expect(await verifyReceipt(signedReceipt, publicKey)).toEqual(receipt);
    }
  });
});
