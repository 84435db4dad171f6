import { text } from 'node:stream/consumers';
import { serve } from '@counterfoil/test-support/loopback';
import { onTestFinished } from 'vitest';

/** A loopback server that closes when the test ends. */
export async function server(listener) {
  const started = await serve(listener);
  onTestFinished(() => started.close());
  return started;
}

/** Answers each request with the next of `exchanges`, cut every `step` bytes. */
export function scripted(exchanges, step = 97) {
  const left = [...exchanges];
  return server(async (request, response) => {
    await text(request);
    const { status = 200, contentType = 'application/json', headers, body } = left.shift();
    response.writeHead(status, { 'content-type': contentType, ...headers });
    const bytes = Buffer.from(body);
    for (let start = 0; start < bytes.length; start += step) {
      await new Promise((resolve) => response.write(bytes.subarray(start, start + step), resolve));
      await new Promise(setImmediate);
    }
    response.end();
  });
}

export const completion = (content) =>
  JSON.stringify({ id: 'c', choices: [{ index: 0, message: { role: 'assistant', content } }] });

/** A streamed chat completion with one event for each delta. */
export function eventStream(deltas, finishReason = 'stop') {
  const choices = [
    ...deltas.map((delta) => ({ index: 0, delta })),
    { index: 0, delta: {}, finish_reason: finishReason },
  ];
  const events = choices.map((choice) =>
    JSON.stringify({ id: 'c', created: 1, model: 'm', choices: [choice] }),
  );
  return {
    contentType: 'text/event-stream',
    body: [...events, '[DONE]'].map((event) => `data: ${event}\n\n`).join(''),
  };
}
