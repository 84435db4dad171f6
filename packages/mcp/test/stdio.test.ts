import { RUNTIME_OPERATIONS } from '@counterfoil/runtime';
import { tourOperations } from '@counterfoil/test-support/operation-tour';
import { SOURCE_FLAGS } from '@counterfoil/test-support/processes';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { toolName } from '../src/tools.js';

const args = [...SOURCE_FLAGS, join(import.meta.dirname, 'serve.ts')];

describe.each([
  ['the 2025 handshake', 'legacy'],
  ['the 2026 protocol', { pin: '2026-07-28' }],
])('the official client, with %s', (_, mode) => {
  const client = new Client({ name: 'test', version: '1.0.0' }, { versionNegotiation: { mode } });
  beforeAll(() => client.connect(new StdioClientTransport({ command: process.execPath, args })));
  afterAll(() => client.close());

  const parse = (thought) => client.callTool({ name: 'quineling_parse', arguments: { thought } });

  test('calls all sixteen operations', async () => {
    const used = await tourOperations(async (operation, fields) => {
      const reply = await client.callTool({ name: toolName(operation), arguments: fields });
      expect(reply.structuredContent.error).toBeUndefined();
      return reply.structuredContent.result;
    });
    expect(used).toHaveLength(16);
    expect(used).toEqual(Object.keys(RUNTIME_OPERATIONS).sort());
  });

  test('gets an error for each oversize request, and goes on', async () => {
    expect(await parse('x'.repeat(100_000))).toMatchObject({
      isError: true,
      structuredContent: { error: { code: 'invalid-input', path: '$.thought' } },
    });
    await expect(parse('x'.repeat(12_000_000))).rejects.toMatchObject({ code: -32600 });
    expect((await parse('[1] | sum')).structuredContent.result.status).toBe('supported');
  });
});

function rawServer() {
  const server = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void server.kill('SIGKILL'));
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const ask = async (line) => {
    server.stdin.write(`${line}\n`);
    return JSON.parse((await lines.next()).value);
  };
  return { server, ask };
}

const PING = '{"jsonrpc":"2.0","id":9,"method":"ping"}';

test('a malformed line gets an error, with its id if that can be read; the end of input ends the server', async () => {
  const { server, ask } = rawServer();
  const huge = `{"id":77,"text":"${'x'.repeat(5_000_000)}"}`;
  for (const [line, code, id] of [
    ['hello', -32700, undefined],
    ['null', -32600, undefined],
    ['{"jsonrpc":"2.0","id":0,"method":"tools/call","params":{', -32700, 0],
    ['{"jsonrpc": "1.0", "id": "a-1", "method": "ping"}', -32600, 'a-1'],
    [`{"jsonrpc":"2.0","id":3,"method":"ping","params":${huge}}`, -32600, 3],
    [`{"method":"ping","params":${huge},"id":4,"jsonrpc":"2.0"}`, -32600, 4],
    [`{"jsonrpc":"2.0","method":"ping","params":{"a":${huge},"id":5}}`, -32600, undefined],
  ]) {
    expect(await ask(line)).toEqual({
      jsonrpc: '2.0',
      id,
      error: { code, message: expect.any(String) },
    });
  }
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const call = `{"jsonrpc":"2.0","id":6,"method":"tools/call","params":{"name":"quineling_compile","arguments":{"intent":${deep}}}}`;
  expect((await ask(call)).result.structuredContent.error.code).toBe('invalid-intent');
  expect(await ask(`\r\n\uFEFF${PING}\r`)).toEqual({ jsonrpc: '2.0', id: 9, result: {} });

  server.stdin.end();
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test('closing the connection lets the process end while its input is open', async () => {
  const { server, ask } = rawServer();
  await ask(PING);
  server.kill('SIGINT');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
