import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { execa } from 'execa';
import { afterAll, describe, expect, test } from 'vitest';
import { readPages } from '../src/docs/pages.js';
import {
  entryPoints,
  packAll,
  PUBLISHED,
  readManifest,
  withDependencies,
} from '../src/install/packages.js';
import { UserProject } from '../src/install/user-project.js';
import { MODULES, ROOT } from '../src/workspace.js';
import { expectMainJob } from './main-job.js';

const packed = mkdtempSync(join(tmpdir(), 'counterfoil-tarballs-'));
afterAll(() => rmSync(packed, { recursive: true }));
const tarballs = await packAll(packed);

const umbrella = PUBLISHED.find(({ name }) => name === 'counterfoil');
const layers = PUBLISHED.filter((published) => published !== umbrella);
const NO_THIRD_PARTY = /\/(canonical-json|receipts|action-gates)$/;
const PEER_OF = {
  'counterfoil/postgres': 'pg',
  'counterfoil/anchor-evm': 'viem',
  'counterfoil/mcp': '@modelcontextprotocol/server',
  'counterfoil/a2a': '@a2a-js/sdk',
};

async function unpack(name: string) {
  const folder = scratchFolder();
  await execa('tar', ['-xzf', tarballs[name], '-C', folder]);
  return join(folder, 'package');
}

test.each(PUBLISHED.map(({ name }) => name))('%s is packed well', async (name) => {
  const folder = await unpack(name);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['LICENSE', 'README.md', 'dist']));
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  expect(manifest).not.toMatch(/workspace:|catalog:/);
  expect(Object.keys(tarballs)).toEqual(
    expect.arrayContaining(manifest.match(/@counterfoil\/[\w-]+/g) ?? []),
  );
  await execa(join(MODULES, '.bin/publint'), ['--strict', tarballs[name]]);
  await execa(join(MODULES, '.bin/attw'), [
    '--profile=esm-only',
    '--no-definitely-typed',
    tarballs[name],
  ]);
});

test.each(layers)('$name works with only what it depends on', async (layer) => {
  const ours = withDependencies(layer);
  const project = await UserProject.with(...ours.map((name) => tarballs[name]));
  if (NO_THIRD_PARTY.test(layer.name)) expect(project.installed().sort()).toEqual(ours.sort());
  await project.importAll(entryPoints(layer));

  // A sample that talks to a server also needs a client, and is left to the docs check.
  const readme = readPages().find(({ path }) => path === `${layer.folder}/README.md`);
  for (const { code } of readme.samples) {
    const needed = code.match(/(?<=from ')(?!node:)(@[\w-]+\/)?[\w-]+/g);
    if (!needed.every((name) => project.installed().includes(name))) continue;
    project.write('sample.mts', code);
    await project.compile(['sample.mts'], { noCheck: true });
    await project.run(process.execPath, ['sample.mjs']);
  }
});

describe('the umbrella', () => {
  test('does the main job, with no other tarball and no peer', async () => {
    const project = await UserProject.with(tarballs.counterfoil);
    const unwanted = (name) =>
      name.startsWith('@counterfoil/') || name in umbrella.peerDependencies;
    expect(project.installed().filter(unwanted)).toEqual([]);
    await expectMainJob(project);
    await project.importAll(entryPoints(umbrella).filter((entry) => !(entry in PEER_OF)));
  });

  test('names a missing peer, and has the whole layer once it is installed', async () => {
    const project = await UserProject.with(tarballs.counterfoil);
    for (const [entry, peer] of Object.entries(PEER_OF)) {
      await expect(project.evaluate(`import '${entry}'`)).rejects.toThrow(`npm install ${peer}`);
      project.write('runner.ts', `import '${entry}';`);
      const loading = project.run('node_modules/.bin/counterfoil', ['run', 'runner.ts']);
      await expect(loading).rejects.toThrow(`npm install ${peer}`);
    }
    for (const [command, peer] of [
      ['mcp', PEER_OF['counterfoil/mcp']],
      ['a2a', PEER_OF['counterfoil/a2a']],
      ['runs --database postgres://127.0.0.1/unused', 'pg'],
    ]) {
      const running = project.run('node_modules/.bin/counterfoil', command.split(' '));
      await expect(running).rejects.toThrow(`npm install ${peer}`);
    }

    await project.install(
      ...Object.entries(umbrella.peerDependencies).map((peer) => peer.join('@')),
    );
    await project.importAll(entryPoints(umbrella));
    // `import` gets the entry that checks for its peer, and `require` the plain one.
    for (const entry of Object.keys(PEER_OF)) {
      await project.evaluate(`
        import assert from 'node:assert/strict';
        import { createRequire } from 'node:module';
        import * as checked from '${entry}';
        assert.deepEqual({ ...checked }, { ...createRequire(import.meta.url)('${entry}') });`);
    }
  });

  test("serves the dashboard's app", async () => {
    const project = await UserProject.with(tarballs.counterfoil);
    const { stdout } = await project.evaluate(`
      import { createAgent, sqliteStore } from 'counterfoil';
      import { startDashboard } from 'counterfoil/dashboard';
      const { traces, journal } = sqliteStore('store.db');
      const dashboard = await startDashboard({ traces, gate: createAgent({ journal }).gate, publicKeys: [] });
      const page = await fetch(dashboard.url);
      const [, path] = /<script[^>]* src="([^"]+)"/.exec(await page.text());
      const script = await fetch(new URL(path, page.url));
      console.log(script.status, script.headers.get('content-type'));
      await script.text();
      await dashboard.close();`);
    expect(stdout).toMatch(/^200 text\/javascript/);
  });

  test('is mirrored by the root, which is what npm installs from a git URL', async () => {
    const published = readManifest(await unpack('counterfoil'));
    const root = JSON.stringify(readManifest(ROOT)).replaceAll('./packages/counterfoil/', './');
    for (const field of [
      'name',
      'bin',
      'exports',
      'engines',
      'dependencies',
      'peerDependencies',
      'peerDependenciesMeta',
    ]) {
      expect(JSON.parse(root)[field], field).toEqual(published[field]);
    }
  });
});
