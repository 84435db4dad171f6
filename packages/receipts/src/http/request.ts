import { TRACE_LIMITS } from '../limits.js';
import { PLACEHOLDERS } from '../secrets/placeholder.js';
import type { Secrets } from '../secrets/secrets.js';
import { basicLogin, isCredential } from '../secrets/well-known.js';
import { exactText, joinBytes } from '../values/bytes.js';
import { tooLarge } from '../values/value-codec.js';

/** A request as it stood when `fetch` was called. */
export interface CapturedRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Headers;
  readonly signal: AbortSignal | undefined;
  /** The members of its identity that stand for the body. */
  readonly content: object;
  /** What to send. */
  readonly input: RequestInfo;
  readonly init: RequestInit;
}

/** Captures at once the usual request: a URL, and a body that is text or nothing. */
export function takePlainRequest(
  input: RequestInfo | URL,
  init: RequestInit = {},
): CapturedRequest | undefined {
  const body = init.body ?? '';
  if (input instanceof Request || typeof body !== 'string') return undefined;
  const headers = new Headers(init.headers);
  const url = String(input);
  return {
    method: init.method?.toUpperCase() ?? 'GET',
    url: URL.parse(url)?.href ?? url,
    headers,
    signal: init.signal ?? undefined,
    content: textContent(body.toWellFormed()),
    input: url,
    init: { ...init, headers },
  };
}

/** Captures any other request, by reading its body to the end. */
export async function readRequest(
  input: RequestInfo | URL,
  init?: RequestInit,
): Promise<CapturedRequest> {
  const request = new Request(input, init);
  const { method, url, headers, body } = request;
  const bytes = body && (await readAll(body));
  return {
    method: method.toUpperCase(),
    url,
    headers,
    signal: init?.signal ?? (input instanceof Request ? input.signal : undefined),
    content: bytes ? await bodyContent(bytes, headers) : {},
    input: input instanceof Request ? input : url,
    // A Blob can be sent again after a redirect.
    init: { ...init, headers, body: bytes && new Blob([bytes as BlobPart]) },
  };
}

/** The arguments by which a replay knows a request. */
export function describeRequest(request: CapturedRequest, matched: readonly string[]): object {
  const { method, url, headers, content } = request;
  const named = matched.map((name) => [name.toLowerCase(), headers.get(name)]);
  return {
    method,
    url,
    ...(named.length > 0 && { headers: Object.fromEntries(named) as object }),
    ...content,
  };
}

/** Teaches `secrets` a request's credentials. Gives a placeholder that the headers hold. */
export function learnHeaders(headers: Headers, secrets: Secrets): string | undefined {
  let placeholder: string | undefined;
  for (const [name, value] of headers) {
    placeholder ??= (basicLogin(value) ?? value).match(PLACEHOLDERS)?.[0];
    if (value !== '' && isCredential(name)) secrets.maskField(name, value, 'sent');
  }
  return placeholder;
}

async function readAll(body: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const reader = body.getReader();
  for (let size = 0, step = await reader.read(); !step.done; step = await reader.read()) {
    size += step.value.length;
    if (size > TRACE_LIMITS.bodySize) throw tooLarge('A request');
    chunks.push(step.value.slice());
  }
  return joinBytes(chunks);
}

async function bodyContent(bytes: Uint8Array, headers: Headers): Promise<object> {
  if (headers.get('content-type')?.startsWith('multipart/form-data')) {
    const form = await new Response(bytes as BodyInit, { headers }).formData().catch(() => null);
    if (form) return { parts: await Promise.all([...form].map(partOf)) };
  }
  const text = exactText(bytes);
  return text === undefined ? { bytes } : textContent(text);
}

/** Keyed by its name, so that a part called `password` is masked as any such field is. */
async function partOf([name, value]: [string, FormDataEntryValue]): Promise<object> {
  if (typeof value === 'string') return { [name]: value };
  const bytes = new Uint8Array(await value.arrayBuffer());
  return { [name]: { filename: value.name, type: value.type, bytes } };
}

/** Also finds such numbers inside strings, which only makes the match stricter. */
const LONG_NUMBERS = /[:,[]\s*(-?\d(?:[\d.]{15,}(?:e[+-]?\d+)?|[\d.]*e[+-]?\d{3,}))/gi;

function textContent(text: string): object {
  if (text === '') return {};
  if (/^\s*[[{]/.test(text)) {
    try {
      const json: unknown = JSON.parse(text);
      const numbers = [...text.matchAll(LONG_NUMBERS)];
      if (numbers.every(([, number]) => String(Number(number)) === number)) return { json };
    } catch {
      // It only looked like JSON.
    }
  }
  return { text };
}
