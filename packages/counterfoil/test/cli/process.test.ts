import { once } from 'node:events';
import { readdirSync, truncateSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { createProgram } from '../../src/cli/program.js';
import { useCli } from './project.js';

const createProject = useCli();

const runner = (body) => `export default { name: 'test', grants: ['tool'], run: ${body} };`;
const ECHO = runner('(ctx, input) => ctx.call("tool", "echo", null, () => input)');

test('every command has help with an example', () => {
  const commandsOf = (parent) => parent.commands.flatMap((each) => [each, ...commandsOf(each)]);
  const commands = commandsOf(createProgram());
  expect(commands).toHaveLength(26);
  for (const command of commands) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`\\n  counterfoil (qdl )?${command.name()}\\b`));
  }
});

test.each(['commonjs', 'module'])('a runner with imports loads in a %s project', async (type) => {
  const { json } = createProject({
    'package.json': JSON.stringify({ type }),
    'src/rate.ts': 'export enum Rate { Double = 2 }',
    'src/main.ts': `import { defineRunner } from 'counterfoil';
      import { Rate } from './rate.js';
      const base: number = await Promise.resolve(1);
      export default defineRunner({ name: 'n', grants: [], run: (_, n: number) => base + n * Rate.Double });`,
  });
  expect((await json(['run', 'src/main.ts', '--input', '20'])).json.output).toBe(41);
});

test("a user's mistake gives its cause and no stack, and creates nothing", async () => {
  const files = { 'echo.mjs': ECHO, 'broken.ts': 'const a: = 1', 'empty.ts': 'export const a = 1' };
  const { cli, folder } = createProject(files);
  const mistakes = [
    [['rnu'], /Did you mean run/],
    [['run', 'absent.ts'], /absent.ts: no such file/],
    [['run', 'broken.ts'], /broken.ts:1:/],
    [['run', 'empty.ts'], /export default defineRunner/],
    [['run', 'echo.mjs', '--input', '{"id":9007199254740993}'], /would become 9007199254740992/],
    [['runs'], /does not exist/],
    [['halt'], /does not exist/],
    [['keys'], /no signing key/],
  ];
  for (const [args, cause] of mistakes) {
    const { code, stdout, stderr } = await cli(args);
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
    expect(stderr).not.toMatch(/^\s+at /m);
  }
  expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
});

test('large output reaches a pipe whole, and a reader may leave early', async () => {
  const { json, start } = createProject({ 'echo.mjs': ECHO });
  const input = 'é'.repeat(1_000_000);
  const ran = await json(['run', 'echo.mjs', '--input', '-'], { stdin: JSON.stringify(input) });
  expect(ran.json.output === input).toBe(true);

  const child = start(['export', ran.json.runId]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('one key makes one run, and its text cannot drive the terminal', async () => {
  const { cli, json } = createProject({ 'echo.mjs': ECHO.replace("'test'", "'t\\x1b]0;x\\x07'") });
  const args = ['run', 'echo.mjs', '--key', 'k\u009b\u202e', '--input', '"\\u001b[2J\u0085\u2066"'];
  const { runId } = (await json(args)).json;
  expect((await json(args)).json.runId).toBe(runId);
  for (const command of [
    ['runs'],
    ['show', runId],
    ['show', runId, '--call', '0'],
    ['export', runId],
  ]) {
    const { stdout } = await cli(command);
    expect(stdout).toContain('\\u001b');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  }
});

test("a declared secret is masked in a run's printed error", async () => {
  const module = `export default { name: 'n', grants: [], secrets: ['sk-0123456789abcdef'],
    run() { throw new Error('refused sk-0123456789abcdef'); } };`;
  const { code, stdout } = await createProject({ 'leak.mjs': module }).cli(['run', 'leak.mjs']);
  expect(code).toBe(1);
  expect(stdout).toContain('Error: refused');
  expect(stdout).not.toContain('0123456789');
});

test('help is a command too, and with --json a mistyped option is an error in JSON', async () => {
  const { cli, json } = createProject();
  expect(await cli(['help', 'run'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--input'),
  });
  expect(await json(['runs', '--staus'])).toMatchObject({
    code: 2,
    json: { error: { code: 'bad-usage', message: expect.stringContaining('--staus') } },
  });
});

test('under a memory cap, a file past its limit is refused and one just within it is read', async () => {
  const MIB = 2 ** 20;
  const { json, path } = createProject(
    {
      'count.mjs': runner('(_, input) => input.length'),
      'within.json': JSON.stringify('x'.repeat(16 * MIB - 2)),
      'input.json': '',
      'bundle.json': '',
    },
    { NODE_OPTIONS: '--max-old-space-size=256' },
  );
  truncateSync(path('input.json'), 16 * MIB + 1);
  truncateSync(path('bundle.json'), 500 * MIB + 1);
  const refusals = [
    [['verify', 'bundle.json'], '500 MiB'],
    [['diff', 'bundle.json', 'bundle.json'], '500 MiB'],
    [['run', 'count.mjs', '--input', 'input.json'], '16 MiB'],
    [['qdl', 'recover', 'input.json'], '16 MiB'],
  ];
  for (const [args, limit] of refusals) {
    const error = { code: 'too-large', message: expect.stringContaining(limit) };
    expect(await json(args)).toEqual({ code: 2, json: { error } });
  }
  const stdin = Buffer.alloc(16 * MIB + 1, ' ');
  expect((await json(['qdl', 'parse', '-'], { stdin })).json.error.code).toBe('too-large');
  const within = await json(['run', 'count.mjs', '--input', 'within.json']);
  expect(within.json.output).toBe(16 * MIB - 2);
});

test('a module that never finishes loading is an error, not a silent success', async () => {
  const { cli } = createProject({ 'stuck.ts': 'await new Promise(() => {}); export {};' });
  expect(await cli(['run', 'stuck.ts'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/settle/),
  });
});

test('mcp answers on stdio, and ends with its input', async () => {
  const child = createProject().start(['mcp']);
  const params = {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 't', version: '1' },
  };
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
  const [line] = await once(createInterface(child.stdout), 'line');
  expect(JSON.parse(line).result.capabilities).toHaveProperty('tools');
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a2a serves its card on loopback until it is stopped', async () => {
  const child = createProject().start(['a2a']);
  const [url] = await once(createInterface(child.stdout), 'line');
  expect(new URL(url).hostname).toBe('127.0.0.1');
  const card = await fetch(new URL('/.well-known/agent-card.json', url));
  expect((await card.json()).skills).toHaveLength(16);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('the dashboard starts with no store, creates none, and shows a later run', async () => {
  const { start, json, folder } = createProject({ 'echo.mjs': ECHO });
  const child = start(['dashboard']);
  const [url] = await once(createInterface(child.stdout), 'line');
  const runs = async () => (await fetch(new URL('api/runs', url))).text();
  await runs();
  expect(readdirSync(folder)).toEqual(['echo.mjs']);

  const { runId } = (await json(['run', 'echo.mjs'])).json;
  expect(await runs()).toContain(runId);
  const keys = await fetch(new URL('api/keys', url));
  expect(await keys.json()).toEqual([(await json(['keys'])).json]);
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
