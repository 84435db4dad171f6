import { sqliteStore } from '@counterfoil/store-sqlite';
import { forkTypeScript, SOURCE_FLAGS } from '@counterfoil/test-support/processes';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { pauseWorkflow, readWorkflow, unpauseWorkflow } from '../src/index.js';
import { expectBlocked, payouts } from './support/payouts.js';
import { useChain } from './support/setting.js';

const setUp = useChain();

/** One journal on disk, for worker processes and for this one. */
async function sharedJournal() {
  const setting = await setUp();
  const folder = scratchFolder();
  const [database, ledger] = [join(folder, 'journal.db'), join(folder, 'ledger')];
  writeFileSync(ledger, '');
  const store = sqliteStore(database);
  onTestFinished(() => store.close());

  async function work({ key }, job) {
    const { url } = setting.chain;
    const worker = forkTypeScript(new URL('support/payer.ts', import.meta.url), [
      JSON.stringify({ ...setting.ref, url, key, database, ledger, ...job }),
    ]);
    onTestFinished(() => void worker.kill('SIGKILL'));
    const [code, signal] = await once(worker, 'exit');
    return signal ?? code;
  }
  const paidByWorkers = () => readFileSync(ledger, 'utf8').split('\n').slice(0, -1);
  return { ...setting, ...payouts(setting.anchor(), store.journal), work, paidByWorkers };
}

test('a worker killed between anchoring and claiming has not paid, and a pause since then holds', async () => {
  const { work, writer, guardian, owner, ref, gate, pay, paid, paidByWorkers } =
    await sharedJournal();
  expect(await work(writer, { ids: ['a'], dieOnceAnchored: true })).toBe('SIGKILL');
  expect((await readWorkflow(writer, ref)).head.sequence).toBe(1);
  expect(await gate.get('a')).toMatchObject({ attempt: 0 });
  expect(paidByWorkers()).toEqual([]);

  await pauseWorkflow(guardian, ref);
  await expectBlocked(pay('a'), 'WORKFLOW_PAUSED');
  await unpauseWorkflow(owner, ref);

  expect(await work(writer, { ids: ['a'] })).toBe(0);
  expect(await pay('a')).toMatchObject({ reused: true, attempt: 1 });
  expect([paid, paidByWorkers()]).toEqual([[], ['a']]);
  expect((await gate.audit()).verdict).toBe('valid');
});

test.each([
  ['one account', 'writer'],
  ['an account each', 'otherWriter'],
])('two workers with %s pay each id once and keep one chain', async (_accounts, second) => {
  const shared = await sharedJournal();
  const { work, writer, ref, gate, journal, paidByWorkers } = shared;
  const ids = Array.from({ length: Number(process.env.ANCHOR_PAYMENTS ?? 16) }, (_, n) => `p${n}`);
  const exits = [work(writer, { ids }), work(shared[second], { ids: ids.toReversed() })];
  expect(await Promise.all(exits)).toEqual([0, 0]);

  expect(paidByWorkers().toSorted()).toEqual(ids.toSorted());
  const { head } = await readWorkflow(writer, ref);
  expect(await journal.heads()).toEqual([{ workflow: 'payouts', ...head }]);
  expect((await gate.audit()).verdict).toBe('valid');
});

test('the sample in the README does what it says', async () => {
  const { chain } = await setUp([]);
  const cwd = join(import.meta.dirname, '..');
  const [, sample] = /```ts.*\n([^]*?)```/.exec(readFileSync(join(cwd, 'README.md'), 'utf8'));
  const { outputText } = ts.transpileModule(sample, { compilerOptions: { module: 'esnext' } });
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...SOURCE_FLAGS, '--input-type=module', '--eval', outputText],
    { cwd, env: { ...process.env, RPC_URL: chain.url } },
  );
  expect(stdout).toBe('paid 100\nvalid\nCHECKPOINT_FAILED\n');
});
