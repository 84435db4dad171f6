import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { UserProject } from '../src/install/user-project.js';

const ONCE_EACH = 'asked\npaid 1200\n';

/** Runs an agent, approves its action, and proves the run: by the CLI, and then by import. */
export async function expectMainJob(project: UserProject) {
  await byCommandLine(project);
  for (const left of ['world.txt', '.counterfoil'])
    rmSync(join(project.folder, left), { recursive: true });
  await byImport(project);
}

async function byCommandLine(project: UserProject) {
  const cli = (line: string, options = {}) =>
    project.run('npx', ['--no', '--', 'counterfoil', ...line.split(' ')], options);
  project.addAgent();
  expect((await cli('--version')).stdout).toMatch(/^\d+\.\d+\.\d+/);

  const held = await cli('run refund.ts --input {"orderId":"A-17"} --json', { reject: false });
  expect(held.exitCode, held.stderr).toBe(3);
  const { runId } = JSON.parse(held.stdout);
  await cli('approve refund:A-17 --by on-call');
  await expect(cli(`resume refund.ts ${runId}`, { env: { CRASH: '1' } })).rejects.toThrow();
  expect(project.read('world.txt')).toBe(ONCE_EACH);

  await cli(`resume refund.ts ${runId}`);
  await cli(`export ${runId} --out run.json`);
  await cli('keys --out key.json');
  expect((await cli('verify run.json --key key.json --module refund.ts')).stdout).toContain(
    'Verified',
  );
  expect(project.read('world.txt')).toBe(ONCE_EACH);
}

async function byImport(project: UserProject) {
  project.addAgent('esm');
  project.write('esm/package.json', '{ "type": "module" }');
  // A server's project has no DOM library.
  await project.compile(['esm/main-job.ts'], { lib: ['es2023'] });
  const { stdout } = await project.run(process.execPath, ['esm/main-job.js']);
  const passed = { integrity: 'passed', signature: 'passed', replay: 'passed', actions: 'passed' };
  expect(JSON.parse(stdout)).toMatchObject(passed);
  expect(project.read('world.txt')).toBe(ONCE_EACH);
}
