import { Runtime } from '@counterfoil/runtime';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { LineScreen } from './line-screen.js';
import { createMcpServer, type McpOptions } from './server.js';

/** A server on this process's standard input and output. */
export interface McpConnection {
  /** Stops serving, and lets go of standard input. */
  close(): Promise<void>;
}

/**
 * Serves a runtime's operations over this process's standard input and output, until the input
 * ends. Nothing else may write to standard output meanwhile.
 */
export function startMcp({ runtime = new Runtime() }: McpOptions = {}): McpConnection {
  const screen = new LineScreen((refusal) => void transport.send(refusal).catch(report));
  const transport = new StdioServerTransport(process.stdin.pipe(screen), process.stdout);
  const connection = serveStdio(() => createMcpServer({ runtime }), { transport, onerror: report });
  return {
    async close() {
      await connection.close();
      process.stdin.unpipe(screen);
    },
  };
}

function report(error: unknown): void {
  console.error(String(error));
}
