import { encode, type Json, type JsonObject, type Loss } from '@counterfoil/canonical-json';
import { signalOf, type Intent } from '../host/engine.js';
import { maskHead, type ResponseHead } from '../http/response-head.js';
import { TRACE_LIMITS } from '../limits.js';
import { maskAcrossChunks, maskParts, spansInStream } from '../secrets/across-chunks.js';
import type { Secrets } from '../secrets/secrets.js';
import type { CrossingDetail, Outcome } from '../trace/trace.js';
import { exactText, fromLatin1, fromUtf8, joinBytes, toLatin1 } from '../values/bytes.js';
import { noteLoss, tooLarge, type ValueCodec } from '../values/value-codec.js';

/** What a trace keeps of all that an executor gave. */
export interface Transcribed {
  readonly response: Json;
  readonly detail: CrossingDetail | undefined;
}

/** A call's result or error. */
export function transcribeValue(
  value: unknown,
  values: ValueCodec,
  isAborted = false,
): Transcribed {
  const { json, losses } = values.response(value);
  const detail = losses.length > 0 ? { losses } : undefined;
  return { response: json, detail: isAborted ? { ...detail, aborted: true } : detail };
}

/** Bounds a stream of empty chunks too. */
const CHUNK_OVERHEAD = 16;

/**
 * Snapshots the chunks of a stream or a fetch. Text and bytes are kept joined, so that where the
 * network cut them stays out of the fingerprint.
 */
export class StreamTranscript {
  readonly #intent: Intent;
  readonly #values: ValueCodec;
  readonly #chunks: (string | Uint8Array | { readonly json: Json })[] = [];
  readonly #losses: Loss[] = [];
  #head: ResponseHead | undefined;
  #size = 0;

  constructor(intent: Intent, values: ValueCodec) {
    this.#intent = intent;
    this.#values = values;
  }

  /** Throws once the stream is too large. */
  add(chunk: unknown): void {
    if (this.#intent.kind === 'fetch' && !this.#head) {
      this.#head = maskHead(chunk as ResponseHead, this.#values.secrets);
    } else if (typeof chunk === 'string' || chunk instanceof Uint8Array) {
      this.#grow(chunk.length);
      // A Buffer's own `slice` would share its memory.
      this.#chunks.push(typeof chunk === 'string' ? chunk : Uint8Array.prototype.slice.call(chunk));
    } else {
      this.#chunks.push({ json: this.#keep(chunk) });
    }
  }

  /** Forgets all but the first `count` chunks. */
  keepFirst(count: number): void {
    this.#chunks.length = count;
  }

  close(outcome: Outcome, error: unknown): Transcribed {
    const isFetch = this.#intent.kind === 'fetch';
    const { status, ...head } = this.#head ?? {};
    const [content, chunks] = this.#content(isFetch);
    if (outcome === 'error') {
      const { json, losses } = this.#values.response(error);
      content.error = json;
      // The causes of a network error are the platform's private classes, which no codec can name.
      if (!isFetch) for (const loss of losses) noteLoss(this.#losses, loss);
    }
    const detail: CrossingDetail = {
      ...head,
      ...(chunks && { chunks }),
      ...(this.#losses.length > 0 && { losses: this.#losses }),
      ...(outcome === 'error' && signalOf(this.#intent)?.aborted && { aborted: true }),
    };
    return {
      response: status === undefined ? content : { status, ...content },
      detail: Object.keys(detail).length > 0 ? detail : undefined,
    };
  }

  /** The content, and the length of each chunk if they were joined. */
  #content(prefersText: boolean): [JsonObject, number[]?] {
    const { secrets } = this.#values;
    const chunks = this.#chunks;
    const [first] = chunks;
    if (first === undefined) return [{}];
    if (chunks.every((chunk) => typeof chunk === 'string')) {
      const parts = maskParts(chunks, (text) => spansInStream(text, secrets));
      return [{ text: encode(parts.join('')) }, lengthsOf(parts)];
    }
    const isBytes = (chunk: unknown): chunk is Uint8Array =>
      chunk instanceof Uint8Array && chunk.constructor === first.constructor;
    if (chunks.every(isBytes)) return bytesContent(chunks, secrets, prefersText);
    const items = chunks.map((chunk) =>
      typeof chunk === 'string' || chunk instanceof Uint8Array
        ? this.#values.response(chunk).json
        : chunk.json,
    );
    maskAcrossChunks(items, secrets);
    return [{ items }];
  }

  #keep(chunk: unknown): Json {
    const { json, losses, size } = this.#values.response(chunk);
    this.#grow(size);
    for (const loss of losses) noteLoss(this.#losses, loss);
    return json;
  }

  #grow(size: number): void {
    this.#size += size + CHUNK_OVERHEAD;
    if (this.#size > TRACE_LIMITS.bodySize) throw tooLarge('A stream');
  }
}

function bytesContent(
  chunks: readonly Uint8Array[],
  secrets: Secrets,
  prefersText: boolean,
): [JsonObject, number[]] {
  const find = (text: string): ReturnType<typeof spansInStream> => spansInStream(text, secrets);
  let parts = chunks;
  let bytes = joinBytes(parts);
  let text = exactText(bytes);
  if (find(text ?? fromUtf8(bytes)).length > 0) {
    parts = maskParts(chunks.map(toLatin1), find).map(fromLatin1);
    bytes = joinBytes(parts);
    text = exactText(bytes);
  }
  if (prefersText && text !== undefined) return [{ utf8: text }, lengthsOf(parts)];
  // Joining made a plain array of what may have been Buffers.
  const sameClass: unknown = Object.setPrototypeOf(
    bytes,
    Reflect.getPrototypeOf(chunks[0] ?? bytes),
  );
  return [{ bytes: encode(sameClass) }, lengthsOf(parts)];
}

function lengthsOf(parts: readonly { length: number }[]): number[] {
  return parts.map(({ length }) => length);
}
