import { describeJournal } from '@counterfoil/action-gates/testing';
import { describeTraceStore } from '@counterfoil/receipts/testing';
import { describeWithPostgres } from '@counterfoil/test-support/postgres';
import { onTestFinished, test } from 'vitest';
import { postgresStore } from '../src/index.js';
describeWithPostgres('Postgres', (postgres) => {
  async function open() {
    const s = postgresStore(await postgres.createDatabase());
    onTestFinished(() => s.close());
    return s;
  }
  describeJournal('journal', async () => (await open()).journal, test);
  describeTraceStore('traces', async () => (await open()).traces, test);
});
