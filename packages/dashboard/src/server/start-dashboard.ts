import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { CounterfoilError } from '@counterfoil/canonical-json';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { createApi } from './api.js';
import { guard, lockDown } from './guard.js';
import type { DashboardOptions } from './options.js';

/** A dashboard that is being served. */
export interface Dashboard {
  /** Holds the launch's token: whoever has it can read every run and approve actions. */
  readonly url: string;
  /** Stops serving and drops open connections. The stores stay open. */
  close(): Promise<void>;
}

/** The built app lies beside the built module; the sources use the last build. */
const APP_FOLDER = import.meta.url.endsWith('.ts')
  ? new URL('../../dist/app/', import.meta.url)
  : new URL('./app/', import.meta.url);

/** Serves the dashboard on 127.0.0.1. Rejects with `port-unavailable` if it cannot listen. */
export async function startDashboard(options: DashboardOptions): Promise<Dashboard> {
  const { port = 0 } = options;
  // In the path, since a cookie would also be sent to every other port of this machine.
  const base = `/${randomBytes(24).toString('hex')}/`;
  const app = new Hono()
    .use(lockDown, guard(base))
    .route(`${base}api`, createApi(options))
    .use(
      serveStatic({
        root: fileURLToPath(APP_FOLDER),
        rewriteRequestPath: (path) => path.slice(base.length - 1),
      }),
    );
  // The caller's own `Request` and `Response` must stay as they are.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (cause) {
    const message = `The dashboard cannot listen on port ${port}. Choose another, or leave it out.`;
    throw new CounterfoilError('port-unavailable', message, { cause });
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
