import { once } from 'node:events';
import { join } from 'node:path';
import { describeWithPostgres } from '@counterfoil/test-support/postgres';
import { forkTypeScript } from '@counterfoil/test-support/processes';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { describe, expect, test } from 'vitest';
import { crashingRunner, effectsIn } from './support/crashing-runner.js';
import { opened, resumableIds, scratchDatabase } from './support/desk.js';

const work = (...args) =>
  once(forkTypeScript(new URL('support/crashing-worker.ts', import.meta.url), args), 'exit');

function crashTests(createDatabase) {
  test.each([
    ['at the start', ['decide', 'pay']],
    ['in decide', ['decide', 'decide', 'pay']],
    ['after decide', ['decide', 'pay']],
    ['before pay', ['decide', 'pay']],
    ['in pay', ['decide', 'pay']],
    ['after pay', ['decide', 'pay']],
  ])('a worker killed %s is resumed by one of two, and pays once', async (point, effects) => {
    const [database, ledger] = [await createDatabase(), join(scratchFolder(), 'ledger')];
    expect(await work(database, ledger, point)).toEqual([null, 'SIGKILL']);

    const [first, second] = [await opened({ database }), await opened({ database })];
    await expect.poll(() => resumableIds(first), { timeout: 30_000 }).toHaveLength(1);
    const [runId] = await resumableIds(first);
    const runner = crashingRunner(ledger);
    const [a, b] = await Promise.all([first.resume(runner, runId), second.resume(runner, runId)]);
    expect(a).toMatchObject({ status: 'completed', output: 'paid' });
    expect(b).toEqual(a);
    expect(effectsIn(ledger)).toEqual(effects);
    expect(await first.replay(runner, runId)).toBe(a.receipt.fp);
  });

  test('one key, delivered to three processes at once, makes one run', async () => {
    const [database, ledger] = [await createDatabase(), join(scratchFolder(), 'ledger')];
    const exits = await Promise.all([1, 2, 3].map(() => work(database, ledger, 'never')));
    expect(exits.map(([code]) => code)).toEqual([0, 0, 0]);
    expect(effectsIn(ledger).filter((effect) => effect === 'pay')).toHaveLength(1);
    expect(await (await opened({ database })).runs()).toMatchObject([{ status: 'completed' }]);
  });

  test('a delivery after a crash waits out the lease and finishes the run', async () => {
    const [database, ledger] = [await createDatabase(), join(scratchFolder(), 'ledger')];
    await work(database, ledger, 'in pay');
    const outcome = await (
      await opened({ database })
    ).run(crashingRunner(ledger), null, { key: 'delivery-1' });
    expect(outcome).toMatchObject({ status: 'completed', output: 'paid' });
    expect(effectsIn(ledger)).toEqual(['decide', 'pay']);
  });
}

describe('on SQLite', () => crashTests(scratchDatabase));
describeWithPostgres('on Postgres', (postgres) => crashTests(() => postgres.createDatabase()));
