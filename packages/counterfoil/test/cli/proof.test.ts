import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refund, REFUND, useCli } from './project.js';

const createProject = useCli();

async function exportedRefund() {
  const project = createProject({ 'refund.ts': REFUND });
  const { runId } = (await project.json(refund('A-17'))).json;
  await project.cli(['approve', 'refund:A-17', '--by', 'on-call']);
  const { receipt } = (await project.json(['resume', 'refund.ts', runId])).json;
  const bundle = (await project.cli(['export', runId.slice(0, 6)])).stdout;
  const key = (await project.cli(['keys'])).stdout;
  project.write('run.json', bundle);
  return { project, runId, receipt, bundle, key };
}

test("a user's TypeScript runner is run, exported, replayed and verified", async () => {
  const { project, runId, receipt, bundle, key } = await exportedRefund();
  expect(JSON.parse(bundle).actions).toMatchObject([
    { input: { cents: 1200 }, approval: { by: 'on-call' } },
  ]);
  expect(JSON.parse(key)).not.toHaveProperty('d');
  expect(await project.json(['verify', 'run.json'])).toMatchObject({
    code: 0,
    json: { verified: true, trusted: 'own', replay: 'not-checked' },
  });
  expect(await project.json(['replay', 'refund.ts', runId])).toMatchObject({
    code: 0,
    json: { results: [{ fingerprint: receipt.fp }] },
  });
  expect(project.ledger()).toEqual(['A-17']);

  const asSaved = (json) =>
    `\uFEFF${JSON.stringify(JSON.parse(json), null, '\t').replaceAll('\n', '\r\n')}`;
  const auditor = createProject({
    'refund.ts': REFUND,
    'run.json': asSaved(bundle),
    'key.json': asSaved(key),
  });
  const verify = ['verify', 'run.json', '--key', 'key.json', '--module', 'refund.ts'];
  expect(await auditor.json(verify)).toMatchObject({
    code: 0,
    json: {
      verified: true,
      integrity: 'passed',
      signature: 'passed',
      actions: 'passed',
      replay: 'passed',
    },
  });
  expect((await auditor.cli(['replay', 'refund.ts', 'run.json'])).code).toBe(0);
  expect(readdirSync(auditor.folder).sort()).toEqual(['key.json', 'refund.ts', 'run.json']);
});

test('verify names what is wrong with a file or a key, and never calls it verified', async () => {
  const { project, bundle, key } = await exportedRefund();
  const otherKey = (await project.cli(['keys', '--generate'])).stdout;
  const edited = (edit) => {
    const copy = JSON.parse(bundle);
    edit(copy);
    return JSON.stringify(copy);
  };
  const cases = [
    [edited((b) => (b.trace.input.cents = 1)), key, 1, 'digest-mismatch'],
    [edited((b) => (b.trace.calls[0].response = 'no')), key, 1, 'digest-mismatch'],
    [edited((b) => (b.actions[0].approval.by = 'nobody')), key, 1, 'evidence-mismatch'],
    [edited((b) => (b.actions = [])), key, 1, 'missing-evidence'],
    [edited((b) => delete b.signedReceipt), key, 1, 'invalid-receipt'],
    [edited((b) => (b.trace.v = 99)), key, 2, 'unknown-version'],
    [edited((b) => (b.publicKey = JSON.parse(key))), undefined, 2, 'malformed'],
    [bundle.slice(0, -200), key, 2, 'cut-off'],
    [Buffer.from(`\uFEFF${bundle}`, 'utf16le'), key, 2, 'not-utf-8'],
    [bundle, otherKey, 1, 'unknown-key'],
    [bundle, undefined, 1, 'no-keys'],
    [bundle, 'run.json', 2, 'invalid-key'],
  ];
  for (const [file, trusted, exitCode, cause] of cases) {
    const auditor = createProject({ 'run.json': file });
    const args = ['verify', 'run.json', ...(trusted ? ['--key', trusted] : [])];
    const { code, json } = await auditor.json(args);
    expect(code).toBe(exitCode);
    expect((json.reasons ?? [json.error]).map((reason) => reason.code)).toContain(cause);
    expect(json.verified).toBeFalsy();
  }

  const stranger = createProject({ 'run.json': edited((b) => delete b.signedReceipt) });
  expect(await stranger.cli(['verify', 'run.json'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Not verified: it is unsigned/),
  });
});

test('a folder is exported and replayed, with every failure reported', async () => {
  const { project, runId } = await exportedRefund();
  const blocked = await project.json(refund('B', { cents: 9000 }));
  expect(blocked).toMatchObject({ code: 1, json: { actions: [{ status: 'BLOCKED' }] } });
  expect((await project.json(['export', '--all', '--out', 'traces'])).json).toHaveLength(2);

  project.write('changed.ts', REFUND.replace('Should we', 'Must we'));
  project.write('traces/z/cut.json', '{"trace":');
  const { code, json } = await project.json(['replay', 'changed.ts', 'traces']);
  const mismatch = { status: 'failed', error: { code: 'call-mismatch', seq: 0, path: '$.prompt' } };
  expect(code).toBe(1);
  expect(json.results).toMatchObject([mismatch, mismatch, { status: 'unreadable' }]);

  const diff = await project.json(['diff', 'run.json', blocked.json.runId]);
  expect(diff.code).toBe(1);
  expect(diff.json[0]).toEqual({ part: 'input', path: '$.orderId', a: 'A-17', b: 'B' });
  expect(await project.json(['diff', 'run.json', runId])).toEqual({ code: 0, json: [] });
  // Runs are compared by digest, so an edited body would otherwise pass for the same.
  project.write('edited.json', project.read('run.json').replace('"yes"', '"no"'));
  expect((await project.json(['diff', 'run.json', 'edited.json'])).json.error.code).toBe(
    'digest-mismatch',
  );

  await project.cli(['export', runId, '--withhold', 'input,0', '--out', 'part.json']);
  expect(project.read('part.json')).not.toContain('Should we');
  expect((await project.json(['verify', 'part.json'])).json).toMatchObject({
    verified: true,
    withheld: ['input', 0],
  });
  expect(project.ledger()).toEqual(['A-17']);
});

test('verify says in its headline that evidence was left out for a secret', async () => {
  const secret = 'sk-0123456789abcdef';
  const module = `export default { name: 'n', grants: ['action.pay'], secrets: ['${secret}'],
    run: (ctx) => ctx.action({ operationId: 'pay:1', operationType: 'pay', risk: 'low',
      input: { token: '${secret}' }, run: () => ({ result: 1 }) }) };`;
  const { cli, json } = createProject({ 'pay.mjs': module });
  const { runId } = (await json(['run', 'pay.mjs'])).json;
  const stdin = (await cli(['export', runId, '--out', '-'])).stdout;
  expect(stdin).not.toContain(secret);
  expect(await cli(['verify', '-'], { stdin })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Verified.*without evidence that held a secret\n[^]*"pay:1"/),
  });
});
