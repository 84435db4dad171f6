import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

test('a process killed at each point of a stored run resumes, and repeats no finished call', async () => {
  const root = scratchFolder();
  const worker = join(root, 'worker.mjs');
  const entry = join(import.meta.dirname, 'support/killed-worker.ts');
  await build({
    entryPoints: [entry],
    outfile: worker,
    bundle: true,
    format: 'esm',
    platform: 'node',
    conditions: ['@counterfoil/source'],
  });
  let point = 1;
  for (; ; point++) {
    const folder = join(root, String(point));
    mkdirSync(folder);
    if (spawnSync(process.execPath, [worker, folder, String(point)]).signal !== 'SIGKILL') break;
    expect(spawnSync(process.execPath, [worker, folder, '0'], { encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    });
    const effects = readFileSync(join(folder, 'effects'), 'utf8');
    for (const name of 'abc') {
      expect(effects).toContain(`ran ${name}`);
      expect(effects).not.toMatch(new RegExp(`repeated|seen ${name}[^]*ran ${name}`));
    }
    expect(readFileSync(join(folder, 'writes'), 'utf8').trim().split('\n').at(-1)).toContain(
      '"status":"completed"',
    );
  }
  expect(point).toBeGreaterThan(12);
});
