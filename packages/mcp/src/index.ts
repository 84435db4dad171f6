export { createMcpServer, type McpOptions } from './server.js';
export { startMcp, type McpConnection } from './stdio.js';
