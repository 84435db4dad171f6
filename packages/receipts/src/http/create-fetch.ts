import type { Intent, Results, Step } from '../host/engine.js';
import type { CallOptions } from '../host/options.js';
import { isNode, platformFetch } from '../host/platform.js';
import { buildResponse } from './build-response.js';
import { lazyResponse } from './lazy-response.js';
import { describeRequest, learnHeaders, readRequest, takePlainRequest } from './request.js';
import { headOf, type ResponseHead } from './response-head.js';

/** The options of `host.fetch`. */
export interface FetchOptions extends CallOptions {
  /** Request headers that are part of a request's identity. No others are stored or matched. */
  readonly headers?: readonly string[] | undefined;
  /** What sends a live request. Default: the global `fetch`. */
  readonly fetch?: typeof fetch | undefined;
}

export function createFetch(
  capability: string,
  options: FetchOptions,
  open: (intent: Intent) => Results,
): typeof fetch {
  // Taken now, so that the result can itself be installed as the global.
  const { fetch: send = globalThis.fetch, headers: matched = [], retryable } = options;
  return async (input, init) => {
    // SDKs probe their `fetch` with such a URL, which reaches nothing outside.
    if (typeof input === 'string' && input.startsWith('data:')) return send(input, init);
    const request = takePlainRequest(input, init) ?? (await readRequest(input, init));
    const results = open({
      kind: 'fetch',
      capability,
      name: request.method,
      args: describeRequest(request, matched),
      retryable,
      isLeaf: send === platformFetch,
      signal: request.signal,
      learn: (secrets) => learnHeaders(request.headers, secrets),
      start: () => exchange(() => send(request.input, request.init)),
    });
    const { value: head } = await results.next();
    return (isNode ? lazyResponse : buildResponse)(head as ResponseHead, results, request.method);
  };
}

function exchange(send: () => Promise<Response>): Results {
  let body: ReadableStreamDefaultReader<Uint8Array> | null | undefined;
  const open = async (): Promise<Step> => {
    const response = await send();
    body = response.body?.getReader() ?? null;
    return { done: false, value: headOf(response) };
  };
  return {
    next: () =>
      body === undefined
        ? open()
        : (body?.read() ?? Promise.resolve({ done: true, value: undefined })),
    cancel: (reason) => body?.cancel(reason),
  };
}
