import { withOptionalPeer } from '../../optional-peer.js';

export const { createMcpServer, startMcp } = await withOptionalPeer(
  '@modelcontextprotocol/server',
  import('../mcp.js'),
);
