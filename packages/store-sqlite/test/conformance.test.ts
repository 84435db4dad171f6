import { describeJournal } from '@counterfoil/action-gates/testing';
import { describeTraceStore } from '@counterfoil/receipts/testing';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { onTestFinished, test } from 'vitest';
import { sqliteStore } from '../src/index.js';
async function open() {
  const s = sqliteStore(scratchFolder() + '/a.db');
  onTestFinished(() => s.close());
  return s;
}
describeJournal('journal', async () => (await open()).journal, test);
describeTraceStore('traces', async () => (await open()).traces, test);
