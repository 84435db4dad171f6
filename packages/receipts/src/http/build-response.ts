import type { Results } from '../host/engine.js';
import type { ResponseHead } from './response-head.js';

const STATUSES_WITHOUT_BODY = [101, 103, 204, 205, 304];

/** The response that a program gets, recording or replaying. Its body reads from `results`. */
export function buildResponse(head: ResponseHead, results: Results, method: string): Response {
  const { status, headers = [] } = head;
  const response = new Response(hasBody(head, method) ? bodyOf(results) : null, {
    status: status >= 200 && status <= 599 ? status : 500,
    headers: headers as [string, string][],
  });
  return dress(response, head);
}

export function hasBody({ status }: ResponseHead, method: string): boolean {
  return method !== 'HEAD' && !STATUSES_WITHOUT_BODY.includes(status);
}

function bodyOf(results: Results): ReadableStream<Uint8Array> {
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const step = await results.next();
        if (step.done) controller.close();
        else controller.enqueue(step.value as Uint8Array);
      },
      async cancel(reason) {
        await results.cancel?.(reason);
      },
    },
    // Reading ahead would deliver chunks that the program never asked for.
    { highWaterMark: 0 },
  );
}

/** Gives a response what only the platform's `fetch` can set. */
function dress(response: Response, head: ResponseHead): Response {
  const { status, statusText = '', url = '', redirected = false, type = 'default' } = head;
  const clone = (): Response => dress(Response.prototype.clone.call(response), head);
  for (const [key, value] of Object.entries({ status, statusText, url, redirected, type, clone })) {
    Object.defineProperty(response, key, { value, configurable: true });
  }
  return response;
}
