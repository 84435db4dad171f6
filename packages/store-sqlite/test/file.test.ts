import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { change } from '@counterfoil/store-core/scenarios';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { sqliteStore, StoreError } from '../src/index.js';

function open(file, options?) {
  const store = sqliteStore(file, options);
  onTestFinished(() => store.close());
  return store;
}

const modeOf = (path) => statSync(path).mode & 0o777;

test('nothing is created before first use, nor ever with create: false', async () => {
  const folder = scratchFolder();
  await open(join(folder, 'a/store.db')).close();
  const { traces } = open(join(folder, 'b/store.db'), { create: false });
  await expect(traces.list()).rejects.toBeInstanceOf(StoreError);
  expect(readdirSync(folder)).toEqual([]);
});

test('its files and new folders are for their owner only', async () => {
  const folder = join(scratchFolder(), 'new folder');
  await open(join(folder, 'store?#%20.db')).journal.commit(change('a'));
  expect(modeOf(folder)).toBe(0o700);
  expect(readdirSync(folder).map((name) => [name, modeOf(join(folder, name))])).toEqual(
    ['', '-shm', '-wal'].map((suffix) => [`store?#%20.db${suffix}`, 0o600]),
  );
});

test('an empty file that was made beforehand becomes private too', async () => {
  const file = join(scratchFolder(), 'store.db');
  writeFileSync(file, '', { mode: 0o644 });
  await open(file).journal.commit(change('a'));
  expect([modeOf(file), modeOf(`${file}-wal`)]).toEqual([0o600, 0o600]);
});

test('after close, the one file holds everything', async () => {
  const folder = scratchFolder();
  const store = open(join(folder, 'store.db'));
  await store.journal.commit(change('a'));
  await store.close();
  copyFileSync(join(folder, 'store.db'), join(folder, 'copy.db'));
  expect(await open(join(folder, 'copy.db')).journal.heads()).toHaveLength(1);
});

test('a copy made by VACUUM INTO goes back to write-ahead logging', async () => {
  const folder = scratchFolder();
  await open(join(folder, 'store.db')).journal.commit(change('a'));
  const source = new DatabaseSync(join(folder, 'store.db'));
  source.exec(`VACUUM INTO '${join(folder, 'copy.db')}'`);
  source.close();
  await open(join(folder, 'copy.db')).journal.commit(change('b'));
  expect(readdirSync(folder)).toContain('copy.db-wal');
});

test.for([
  ['STORE_CORRUPT', (file) => writeFileSync(file, 'a shopping list\n'.repeat(100))],
  ['STORE_FOREIGN', (file) => writeFileSync(file, '\n')],
  [
    'STORE_FOREIGN',
    (file) => {
      const database = new DatabaseSync(file);
      database.exec('CREATE TABLE orders (id)');
      database.close();
    },
  ],
])('a file that is not a store is left as it was (%s)', async ([code, make]) => {
  const file = join(scratchFolder(), 'other');
  make(file);
  const before = [readFileSync(file), modeOf(file)];
  await expect(open(file).journal.commit(change('a'))).rejects.toMatchObject({ code });
  expect([readFileSync(file), modeOf(file)]).toEqual(before);
});

test('a write to a file that has been deleted is refused', async () => {
  const file = join(scratchFolder(), 'store.db');
  const { journal } = open(file);
  await journal.commit(change('a'));
  rmSync(file);
  await expect(journal.commit(change('b'))).rejects.toMatchObject({ code: 'STORE_UNAVAILABLE' });
});

test('while a write waits for a lock, the process goes on and reads are answered', async () => {
  const file = join(scratchFolder(), 'store.db');
  const { journal } = open(file, { timeoutMs: 100_000 });
  await journal.heads();
  const holder = new DatabaseSync(file);
  holder.exec('BEGIN IMMEDIATE');
  const write = journal.commit(change('a'));
  expect((await journal.read(['a'])).operations).toEqual([]);
  holder.close();
  expect(await write).toBe('committed');
});

test.for(['', ':memory:', 'file::memory:', 'postgres://u:hunter2@127.0.0.1/db', 'a\0b', undefined])(
  'the path %j is refused',
  (path) => {
    expect(() => sqliteStore(path)).toThrow(
      expect.objectContaining({ path: 'path', message: expect.not.stringContaining('hunter2') }),
    );
  },
);
