import { expect, test } from 'vitest';
import { useCli } from './project.js';

const createProject = useCli();
const THOUGHT = '[2,4,6] L | filter gt 2 | sum';

test('a plan keeps its id through its intent, its source and both genomes', async () => {
  const { cli, json, write } = createProject({ 'thought.txt': `\uFEFF${THOUGHT}\r\n` });
  const { intent } = (await json(['qdl', 'parse', 'thought.txt'])).json;
  write('intent.json', JSON.stringify(intent, null, 8));
  const artifact = (await json(['qdl', 'compile', 'intent.json', '--out', 'plan.qdl'])).json;
  write('colors.json', JSON.stringify(artifact.colors));
  const stdin = (await cli(['qdl', 'compile', THOUGHT, '--emit', 'harmonics'])).stdout;

  expect((await json(['qdl', 'recover', 'colors.json'])).json.id).toBe(artifact.id);
  expect((await json(['qdl', 'recover', '-'], { stdin })).json.id).toBe(artifact.id);
  expect((await json(['qdl', 'run', 'plan.qdl'])).json).toMatchObject({
    artifactId: artifact.id,
    tasks: [{ output: [10] }],
  });
  const { stdout } = await cli(['qdl', 'render', 'plan.qdl', '--width', '200']);
  const drawn = await json(['qdl', 'render', 'plan.qdl', '--width', '200', '--out', '-']);
  expect(drawn.json.svg.trim()).toBe(stdout.trim());
  expect(stdout).toMatch(/^<svg [^>]*width="200".*<\/svg>\n$/s);
});

test('a diagnostic points at its place, past wide characters', async () => {
  const { code, stdout } = await createProject().cli(['qdl', 'run', '["日本"]\n| dedupe | ["語"]']);
  expect(code).toBe(1);
  expect(stdout).toContain(['  2 │ | dedupe | ["語"]', '    │            ^^^^^^\n'].join('\n'));
});

test('a mistyped path is not read as a thought', async () => {
  const { json } = await createProject().json(['qdl', 'run', 'plans/refund.json']);
  expect(json.error.code).toBe('unreadable-file');
});
