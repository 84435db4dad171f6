import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeStore } from '@counterfoil/store-core/scenarios';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { DatabaseSync } from '@photostructure/sqlite';
import { sqliteStore } from '../src/index.js';

async function sql(file, statements) {
  const database = new DatabaseSync(file);
  database.exec(statements);
  database.close();
}

describeStore({
  open: sqliteStore,
  opener: join(import.meta.dirname, 'opener.ts'),
  createLocation: async () => join(scratchFolder(), 'store.db'),
  sql,
  migrateAhead: (file) => sql(file, 'PRAGMA user_version = 1000'),
  faults: {
    locked: {
      code: 'STORE_LOCKED',
      async apply(file) {
        const holder = new DatabaseSync(file);
        holder.exec('BEGIN IMMEDIATE');
        return { repair: () => holder.close() };
      },
    },
    'read-only': {
      code: 'STORE_READ_ONLY',
      async apply(file) {
        chmodSync(file, 0o444);
        chmodSync(dirname(file), 0o555);
        const repair = () => (chmodSync(dirname(file), 0o700), chmodSync(file, 0o600));
        return { env: { UNPRIVILEGED: '1' }, repair };
      },
    },
    full: {
      code: 'STORE_FULL',
      // The system then refuses to grow any file past 64 KB, or 128 KB where blocks are larger.
      apply: async () => ({ prelude: 'ulimit -f 128', repair() {} }),
    },
    corrupt: {
      code: 'STORE_CORRUPT',
      async apply(file) {
        const sound = readFileSync(file);
        writeFileSync(file, Buffer.from(sound).fill(0xa5, 4096));
        return { repair: () => writeFileSync(file, sound) };
      },
    },
  },
});
