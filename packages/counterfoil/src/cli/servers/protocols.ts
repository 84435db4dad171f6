import { withOptionalPeer } from '../../optional-peer.js';
import { note } from '../terminal/streams.js';
import { yellow } from '../terminal/style.js';
import { serveUntilStopped } from './serve.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;

export async function mcp(): Promise<undefined> {
  const peer = '@modelcontextprotocol/server';
  const { startMcp } = await withOptionalPeer(peer, import('@counterfoil/mcp'));
  startMcp();
}

export async function a2a(options: {
  host: string;
  port?: number;
  json?: boolean;
}): Promise<undefined> {
  const { host, port } = options;
  const { startA2a } = await withOptionalPeer('@a2a-js/sdk', import('@counterfoil/a2a'));
  const server = await startA2a({ host, port });
  if (!LOOPBACK.test(host)) {
    note(
      `${yellow('warning:')} There is no authentication. Whoever can reach this address can use it.`,
    );
  }
  await serveUntilStopped('A2A', server.url, options.json);
  await server.close();
}
