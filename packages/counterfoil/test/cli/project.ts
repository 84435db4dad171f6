import { scratchFolder } from '@counterfoil/test-support/scratch';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { buildCli } from './build-cli.js';

export const REFUND = readFileSync(join(import.meta.dirname, 'fixtures/refund.ts'), 'utf8');

const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(COUNTERFOIL_|NODE_OPTIONS$)/.test(name)),
);

/** Builds the CLI for this test file. Gives a maker of projects, in which nothing is installed. */
export function useCli() {
  const built = mkdtempSync(join(tmpdir(), 'counterfoil-cli-'));
  let bin;
  beforeAll(async () => void (bin = await buildCli(built)));
  afterAll(() => rmSync(built, { recursive: true, force: true }));
  return (files = {}, env = {}) => createProject(bin, files, env);
}

function createProject(bin, files, projectEnv) {
  const folder = join(scratchFolder(), 'dépôt #1 à moi');
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) write(name, content);

  const start = (args, { env = {}, ...options } = {}) => {
    const child = spawn(process.execPath, [bin, ...args], {
      cwd: folder,
      env: { ...inherited, ...projectEnv, ...env },
      ...options,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  };
  const cli = async (args, { stdin, ...options } = {}) => {
    const child = start(args, options);
    child.stdin.end(stdin);
    const [stdout, stderr, [code, signal]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { code: code ?? signal, stdout, stderr };
  };
  const json = async (args, options) => {
    const { code, stdout } = await cli([...args, '--json'], options);
    return { code, json: JSON.parse(stdout) };
  };
  const read = (name) => readFileSync(path(name), 'utf8');
  const ledger = () =>
    existsSync(path('ledger.txt')) ? read('ledger.txt').trim().split('\n') : [];
  return { folder, path, write, read, start, cli, json, ledger };
}

/** The arguments that start a refund. */
export function refund(orderId, more = {}) {
  return ['run', 'refund.ts', '--input', JSON.stringify({ orderId, cents: 1200, ...more })];
}
