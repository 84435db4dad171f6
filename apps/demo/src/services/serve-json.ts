import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A server on loopback. It lives in the demo's own process, and ends with it. */
export interface Service {
  readonly url: string;
  /** Safe to call twice. */
  stop(): void;
}

/** Answers every request with the JSON that `answer` gives, or with its error. */
export async function serveJson(
  answer: (request: IncomingMessage) => Promise<unknown>,
): Promise<Service> {
  const server = createServer((request, response) => {
    const send = (status: number, body: unknown) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    answer(request).then(
      (body) => send(200, body),
      (error: unknown) => send(400, { error: { message: String(error) } }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
