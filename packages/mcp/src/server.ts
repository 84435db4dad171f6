import { RUNTIME_OPERATIONS, Runtime, type OperationName } from '@counterfoil/runtime';
import { McpServer } from '@modelcontextprotocol/server';
import manifest from '../package.json' with { type: 'json' };
import { callTool, inputSchemaOf, toolName } from './tools.js';

/** What a server serves. */
export interface McpOptions {
  /** By default a new one, which lasts as long as the server. */
  readonly runtime?: Runtime | undefined;
}

const INSTRUCTIONS = [
  'These tools check, run and breed small deterministic plans over data that you supply.',
  'Start with quineling_create for a one-line thought, or quineling_compile for a typed intent; then quineling_run the artifact id.',
  'Actions are only simulated. Ids last until this server stops, so keep the source, from quineling_inspect, of a plan that you need later.',
].join(' ');

/** A server with one tool for each operation of the runtime, ready to connect to any transport. */
export function createMcpServer({ runtime = new Runtime() }: McpOptions = {}): McpServer {
  const server = new McpServer(
    { name: 'counterfoil', version: manifest.version },
    { instructions: INSTRUCTIONS },
  );
  for (const operation of Object.keys(RUNTIME_OPERATIONS) as OperationName[]) {
    const { description, readOnly } = RUNTIME_OPERATIONS[operation];
    server.registerTool(
      toolName(operation),
      {
        description,
        inputSchema: inputSchemaOf(operation),
        annotations: { readOnlyHint: readOnly, openWorldHint: false },
      },
      (fields) => callTool(runtime, operation, fields),
    );
  }
  return server;
}
