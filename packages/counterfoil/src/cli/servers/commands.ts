import type { Command } from 'commander';
import { declare, JSON_OPTION, option, repeated, STORE_OPTIONS, wholeNumber } from '../declare.js';

const PORT = option('--port <n>', 'where to listen (default: a free port)').argParser(
  wholeNumber(0, 65_535),
);

export function declareServers(program: Command): void {
  declare(program, 'dashboard', {
    summary: 'Serve the dashboard on this machine',
    details: 'It listens on loopback only. The address holds a token: keep it to yourself.',
    examples: ['dashboard --port 4600'],
    options: [
      PORT,
      option('--key <json or file>', 'a public key to trust, besides your own').argParser(repeated),
      ...STORE_OPTIONS,
    ],
    load: async () => (await import('./dashboard.js')).dashboard,
  });
  declare(program, 'mcp', {
    summary: 'Serve the QDL runtime over MCP, on stdio',
    details: 'It needs @modelcontextprotocol/server.',
    examples: ['mcp'],
    load: async () => (await import('./protocols.js')).mcp,
  });
  declare(program, 'a2a', {
    summary: 'Serve the QDL runtime over A2A, on HTTP',
    details: 'It needs @a2a-js/sdk, and has no authentication.',
    examples: ['a2a --port 4700'],
    options: [
      option('--host <address>', 'where to listen').default('127.0.0.1'),
      PORT,
      JSON_OPTION,
    ],
    load: async () => (await import('./protocols.js')).a2a,
  });
}
