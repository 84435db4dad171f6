import { A2A_VERSION_HEADER } from '@a2a-js/sdk';
import { A2A_ERROR_CODE } from '@a2a-js/sdk/errors';
import {
  JsonRpcTransportHandler,
  ServerCallContext,
  validateVersion,
  type A2ARequestHandler,
} from '@a2a-js/sdk/server';
import { assertJson, isJsonObject, type Json, type JsonObject } from '@counterfoil/canonical-json';
import type { IncomingMessage } from 'node:http';
import { refusal, type Reply } from './refusal.js';

/** The largest request, the colour genome of the largest source, takes about 1 MiB. */
const MAX_BODY_BYTES = 4 * 1024 * 1024;

/** Answers one POST of the JSON-RPC binding. */
export async function answerPost(
  handler: A2ARequestHandler,
  request: IncomingMessage,
): Promise<Reply> {
  if (!/^application\/(a2a\+)?json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    return refusal(
      415,
      'Send Content-Type: application/json.',
      A2A_ERROR_CODE.CONTENT_TYPE_NOT_SUPPORTED,
    );
  }
  const bytes = await readBody(request);
  if (!bytes)
    return refusal(413, `The body is over ${MAX_BODY_BYTES} bytes. Send a smaller request.`);
  let call: Json;
  try {
    const parsed: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    // The SDK copies a message by recursion, so its depth is checked first.
    assertJson(parsed);
    call = parsed;
  } catch (error) {
    return refusal(
      400,
      `The body is not usable JSON. ${String(error)}`,
      A2A_ERROR_CODE.PARSE_ERROR,
    );
  }
  if (!isJsonObject(call)) return refusal(400, 'The body must be one JSON-RPC request object.');
  const version = request.headersDistinct[A2A_VERSION_HEADER.toLowerCase()]?.[0];
  return { status: 200, body: await answerCall(handler, call, version) };
}

async function answerCall(
  handler: A2ARequestHandler,
  call: JsonObject,
  requestedVersion?: string,
): Promise<unknown> {
  try {
    const context = new ServerCallContext({ requestedVersion });
    validateVersion(context.requestedVersion, await handler.getAgentCard(), 'JSONRPC');
    const response = await new JsonRpcTransportHandler(handler).handle(call, context);
    // The card offers no streaming, so the SDK's streams throw its refusal at their first step.
    return Symbol.asyncIterator in response ? (await response.next()).value : response;
  } catch (error) {
    const id = call.id ?? null;
    return { jsonrpc: '2.0', id, error: JsonRpcTransportHandler.mapToJSONRPCError(error) };
  }
}

/** Gives up as soon as the body is too large, but lets the rest flow by so that the client hears why. */
function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) resolve(undefined);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}
