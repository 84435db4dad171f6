import type { Artifact } from '@counterfoil/runtime';
import { equal, match, ok } from 'node:assert/strict';
import type { Contender, Start, Suite } from '../harness/suite.js';
import { times } from '../inputs/random.js';
import { openRefunds } from '../inputs/refunds.js';
import { CLI } from './cli.js';

const THOUGHTS = {
  '2 nodes': '[2,4,6] L | sum',
  '42 nodes': `[${times(200, String).join()}] L ${'| multiply 1.1 | sort '.repeat(20)}| sum`,
};

export const serversSuite: Suite = {
  name: 'servers',
  workloads: [
    ...Object.entries(THOUGHTS).flatMap(([size, thought]) => [
      { name: `MCP \`create\`, ${size}`, ours: () => overMcp('create', thought) },
      { name: `MCP \`frame\`, ${size}`, ours: () => overMcp('frame', thought) },
    ]),
    { name: 'Dashboard: a page of 2,000 runs', ours: onDashboard('runs', 2000, 1) },
    { name: 'Dashboard: a page of 2,000 operations', ours: onDashboard('operations', 2000, 1) },
    { name: 'Dashboard: a run of 3 turns', ours: onDashboard('run', 1, 3) },
    { name: 'Dashboard: a run of 2,000 turns', ours: onDashboard('run', 1, 2000) },
  ].map((workload) => ({ ...workload, peers: [] })),
};

/** A round trip from the official client to `counterfoil mcp`, over stdio. */
async function overMcp(tool: 'create' | 'frame', thought: string): Promise<Contender> {
  const { Client } = await import('@modelcontextprotocol/client');
  const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'] }));
  const call = async (name: string, fields: Record<string, unknown>): Promise<unknown> => {
    const reply = await client.callTool({ name: `quineling_${name}`, arguments: fields });
    ok(!reply.isError);
    return (reply.structuredContent as { result: unknown }).result;
  };

  const { artifact } = (await call('create', { thought })) as { artifact: Artifact };
  const fields = tool === 'create' ? { thought } : { artifactId: artifact.id, phase: 0.7 };
  return {
    isRemote: true,
    run: () => call(tool, fields),
    check: (result) =>
      match(JSON.stringify(result), tool === 'create' ? /"supported"/ : /"sampleCount"/),
  };
}

/** A request to the dashboard's server, which shares this process. */
function onDashboard(route: string, runs: number, turns: number): Start {
  return async (fixtures) => {
    const { startDashboard } = await import('@counterfoil/dashboard');
    const { counterfoil, record } = await openRefunds(fixtures, turns);
    const [first] = await Promise.all(times(runs, record));
    const { traces, gate } = counterfoil;
    const { url } = await startDashboard({ traces, gate, publicKeys: counterfoil.publicKeys() });
    return {
      async run() {
        const response = await fetch(`${url}api/${route}?id=${first?.runId ?? ''}`);
        equal(response.status, 200);
        return response.text();
      },
      check: (text: string) => match(text, /"(completed|CONFIRMED)"/),
    };
  };
}
