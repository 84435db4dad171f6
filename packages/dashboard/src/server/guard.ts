import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { timingSafeEqual } from 'hono/utils/buffer';

/** The page loads nothing from elsewhere, cannot be framed, and sends no referrer. */
export const lockDown = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

/** Lets through only requests for this server, from its own page, whose path starts with `base`. */
export function guard(base: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (context, next) => {
    const { host, origin } = context.req.header();
    const port = context.env.incoming.socket.localPort ?? 0;
    const own = ['127.0.0.1', 'localhost']
      .map((name) => new URL(`http://${name}:${port}`))
      .find((url) => url.host === host);
    if (!own || (origin !== undefined && origin !== own.origin)) {
      return context.text('The dashboard answers only its own page, on this machine.', 403);
    }
    if (!(await timingSafeEqual(base, context.req.path.slice(0, base.length)))) {
      const advice = 'Open the whole address that "counterfoil dashboard" printed';
      return context.text(`${advice}. It changes at each launch.`, 401);
    }
    context.header('Cache-Control', 'no-store');
    return next();
  };
}
