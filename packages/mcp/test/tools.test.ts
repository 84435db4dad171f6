import { pinOf, Runtime } from '@counterfoil/runtime';
import { tourOperations } from '@counterfoil/test-support/operation-tour';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import { beforeEach, expect, test } from 'vitest';
import { createMcpServer } from '../src/index.js';
import { toolName } from '../src/tools.js';

let runtime, client, artifact;
beforeEach(async () => {
  runtime = new Runtime();
  ({ artifact } = runtime.create('[2,4,6] L | sum'));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ runtime }).connect(far);
  client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(near);
  return () => client.close();
});

const call = (name, fields) => client.callTool({ name: `quineling_${name}`, arguments: fields });
const resultOf = async (name, fields) => (await call(name, fields)).structuredContent.result;

test('lists sixteen tools, and calls read-only just those that store nothing', async () => {
  const { tools } = await client.listTools();
  const names = (readOnly) =>
    tools
      .filter(({ annotations }) => annotations.readOnlyHint === readOnly)
      .map(({ name }) => name.replace('quineling_', ''))
      .sort();
  expect(names(true)).toEqual([
    'frame',
    'inspect',
    'lineage',
    'offspring_frame',
    'offspring_preview',
    'parse',
    'world_inspect',
  ]);
  expect(names(false)).toEqual([
    'annotate',
    'compile',
    'create',
    'offspring_admit',
    'recover',
    'reproduce',
    'run',
    'world_command',
    'world_create',
  ]);
});

test('each input schema accepts real requests, and refuses an unknown field', async () => {
  const { tools } = await client.listTools();
  expect(JSON.stringify(tools)).not.toContain('prefixItems');
  const ajv = new AjvJsonSchemaValidator();
  const checks = new Map(
    tools.map(({ name, inputSchema }) => [name, ajv.getValidator(inputSchema)]),
  );
  await tourOperations(async (operation, fields) => {
    const name = toolName(operation);
    expect(checks.get(name)(fields).errorMessage).toBeUndefined();
    expect(checks.get(name)({ ...fields, extra: 1 }).valid).toBe(false);
    return (await client.callTool({ name, arguments: fields })).structuredContent.result;
  });
  const misspelt = { ...artifact.intent, steps: [{ ...artifact.intent.steps[0], op: 'total' }] };
  expect(checks.get('quineling_compile')({ intent: misspelt }).valid).toBe(false);
  expect(checks.get('quineling_inspect')({ artifactId: 'ql_', includeGenomes: true }).valid).toBe(
    true,
  );
});

test('an artifact comes with its intentHash, and with genomes only when asked', async () => {
  const { harmonics, colors, ...rest } = artifact;
  const { intentHash } = pinOf(artifact);
  const reply = await call('inspect', { artifactId: artifact.id });
  expect(reply.structuredContent).toEqual({ result: { ...rest, intentHash } });
  expect(await resultOf('inspect', { artifactId: artifact.id, includeGenomes: true })).toEqual({
    ...artifact,
    intentHash,
  });
  expect((await resultOf('recover', { recovery: { colors } })).id).toBe(artifact.id);
});

test('the text for a model is a small part of the result, with all that it needs to go on', async () => {
  const textOf = async (name, fields) => {
    const { content, structuredContent } = await call(name, fields);
    const shown = JSON.parse(content[0].text);
    expect(structuredContent).toMatchObject(shown);
    return { ...shown.result, size: content[0].text.length };
  };
  const created = await textOf('create', { thought: '[2,4,6] L | sum' });
  expect(created.artifact).toMatchObject({ id: artifact.id, graph: { outputs: ['step1'] } });
  expect(created.artifact.intentHash).toBe(pinOf(artifact).intentHash);
  const artifactId = artifact.id;
  const record = await textOf('run', { artifactId });
  expect(record.result.tasks).toEqual([{ output: [12], effects: [] }]);
  const copy = await textOf('reproduce', { artifactId, recordId: record.id });
  expect(copy.record.parentRecordId).toBe(record.id);
  for (const { size } of [created, record, copy]) expect(size).toBeLessThan(1500);
  expect((await textOf('inspect', { artifactId })).source).toBe(artifact.source);
  const asked = await textOf('inspect', { artifactId, includeGenomes: true });
  expect(asked.colors).toEqual(artifact.colors);
});

test('no tool sends genomes or frame arrays unasked', async () => {
  await tourOperations(async (operation, fields) => {
    const reply = await client.callTool({ name: toolName(operation), arguments: fields });
    expect(reply.content[0].text).not.toMatch(/"(bands|pixels|points|normals|ridges)":/);
    return reply.structuredContent.result;
  });
});

test('a frame has its arrays when asked', async () => {
  const fields = { artifactId: artifact.id, phase: 1, options: { budget: 4000 } };
  expect(await resultOf('frame', fields)).toMatchObject({ sampleCount: 4000, ridgeCount: 3 });
  const { points } = await resultOf('frame', { ...fields, includeArrays: true });
  expect(points).toEqual(runtime.frame(artifact.id, 1, fields.options).points);
});

test('a thought that needs clarifying and a rejected preview are results', async () => {
  const pin = pinOf(artifact);
  const input = {
    parents: [pin, pin],
    recipe: { kind: 'merge' },
    nonce: 0,
    style: { mutation: 'none' },
    origin: { kind: 'manual' },
  };
  const replies = [
    await call('create', { thought: 'something nice' }),
    await call('offspring_preview', { input }),
  ];
  expect(replies.map(({ structuredContent }) => structuredContent.result.status)).toEqual([
    'clarify',
    'rejected',
  ]);
  expect(replies.some(({ isError }) => isError)).toBe(false);
});

test.each([
  ['run', { artifactId: 'ql_missing' }, 'unknown-artifact', '$.artifactId'],
  ['run', undefined, 'invalid-input', '$.artifactId'],
  ['parse', { thought: 7 }, 'invalid-input', '$.thought'],
  ['parse', { thought: '[1]', operation: 'create' }, 'invalid-input', '$.operation'],
  ['parse', { thought: '[1]', includeGenomes: true }, 'invalid-input', '$.includeGenomes'],
  ['create', { thought: '[1]', includeGenomes: 'yes' }, 'invalid-input', '$.includeGenomes'],
  ['compile', { intent: [] }, 'invalid-intent', '$'],
  ['world_inspect', { worldId: 'missing' }, 'unknown-world', '$.worldId'],
])('%s of %j is a structured error', async (name, fields, code, path) => {
  expect(await call(name, fields)).toMatchObject({
    isError: true,
    structuredContent: { error: { code, path, message: expect.any(String) } },
  });
});
