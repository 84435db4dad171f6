import { AGENT_CARD_PATH, AgentCard } from '@a2a-js/sdk';
import { DefaultRequestHandler, type A2ARequestHandler } from '@a2a-js/sdk/server';
import { CounterfoilError } from '@counterfoil/canonical-json';
import { Runtime } from '@counterfoil/runtime';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { agentCard } from './agent-card.js';
import { runtimeExecutor } from './executor.js';
import { answerPost } from './json-rpc.js';
import { refusal, type Reply } from './refusal.js';
import { RecentTaskStore } from './task-store.js';

/** Where an agent listens, and what it serves. */
export interface A2aOptions {
  /** Shared by all callers. By default a new one. */
  readonly runtime?: Runtime | undefined;
  /** By default 127.0.0.1. The agent has no authentication, so whoever reaches it can use it. */
  readonly host?: string | undefined;
  /** By default any free port. */
  readonly port?: number | undefined;
}

/** A listening agent. */
export interface A2aServer {
  /** Its origin, to give to a client. The card is at `/.well-known/agent-card.json`. */
  readonly url: string;
  /** Stops listening and drops every connection. Safe to call twice. */
  close(): Promise<void>;
}

/**
 * Serves a runtime's operations over A2A's JSON-RPC binding, and resolves once it listens.
 * Throws `listen-failed` if the address cannot be used.
 */
export async function startA2a(options: A2aOptions = {}): Promise<A2aServer> {
  const { runtime = new Runtime(), host, port = 0 } = options;
  const server = createServer();
  // To Node, an empty host means every interface.
  const {
    address,
    family,
    port: boundPort,
  } = await listen(server, host?.length ? host : '127.0.0.1', port);
  const hostname = family === 'IPv6' ? `[${address}]` : address;
  const url = `http://${hostname}:${boundPort}`;
  const isLoopback = /^(::ffff:)?127\.|^::1$/.test(address);
  const ownNames = isLoopback
    ? ['localhost', '127.0.0.1', '[::1]', new URL(url).hostname]
    : undefined;
  const handler = new DefaultRequestHandler(
    agentCard(url),
    new RecentTaskStore(),
    runtimeExecutor(runtime),
  );

  server.on('request', (request: IncomingMessage, response) => {
    route(handler, request, ownNames)
      .then(({ status, body }) => {
        response
          .writeHead(status, { 'content-type': 'application/json' })
          .end(JSON.stringify(body));
      })
      // The client went away part-way through its request.
      .catch(() => response.destroy());
  });
  return {
    url,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (cause) {
    const message = `Cannot listen on ${host}, port ${port} (${String(cause)}). Choose another host or port.`;
    throw new CounterfoilError('listen-failed', message, { cause });
  }
}

async function route(
  handler: A2ARequestHandler,
  request: IncomingMessage,
  ownNames: readonly string[] | undefined,
): Promise<Reply> {
  const { host = '', origin } = request.headers;
  const asked = URL.parse(`http://${host}`);
  // A web page can reach loopback from its own origin, or by pointing its own name at it.
  if (!asked || (ownNames && !ownNames.includes(asked.hostname))) {
    return refusal(403, 'This agent does not answer to that Host. Call it as localhost.');
  }
  if (origin !== undefined && origin !== asked.origin) {
    return refusal(
      403,
      'This agent does not answer pages of another Origin. Call it from a server.',
    );
  }
  const path = request.url?.split('?')[0];
  if (request.method === 'POST' && path === '/') return answerPost(handler, request);
  if (request.method === 'GET' && path === `/${AGENT_CARD_PATH}`) {
    // The caller's name for this server works from where the caller is; the bound address may not.
    return { status: 200, body: AgentCard.toJSON(agentCard(asked.origin)) };
  }
  return refusal(404, `GET /${AGENT_CARD_PATH}, or POST a JSON-RPC request to /.`);
}
