import { SILENCE, type Results } from '../host/engine.js';
import { joinBytes } from '../values/bytes.js';
import { buildResponse, hasBody } from './build-response.js';
import type { ResponseHead } from './response-head.js';

type Maker = new (head: ResponseHead, results: Results, method: string) => Response;

// Defined at first use: Node loads its HTTP client when `Response` is first touched.
let LazyResponse: Maker | undefined;

/**
 * Like `buildResponse`, but it makes a web stream only for a program that asks for one. In Node
 * that stream costs more than all the rest of a crossing. Elsewhere a response must be the
 * platform's own, since native code reads past its methods.
 */
export function lazyResponse(head: ResponseHead, results: Results, method: string): Response {
  return new (LazyResponse ??= defineLazyResponse())(head, results, method);
}

function defineLazyResponse(): Maker {
  const decoder = new TextDecoder();
  return class extends Response {
    readonly #head: ResponseHead;
    readonly #results: Results;
    readonly #method: string;
    #headers: Headers | undefined;
    #built: Response | undefined;
    #isRead = false;

    constructor(head: ResponseHead, results: Results, method: string) {
      super();
      this.#head = head;
      this.#results = results;
      this.#method = method;
    }

    override get status(): number {
      return this.#head.status;
    }
    override get ok(): boolean {
      return this.status >= 200 && this.status < 300;
    }
    override get statusText(): string {
      return this.#head.statusText ?? '';
    }
    override get url(): string {
      return this.#head.url ?? '';
    }
    override get redirected(): boolean {
      return this.#head.redirected ?? false;
    }
    override get type(): ResponseType {
      return (this.#head.type ?? 'default') as ResponseType;
    }
    override get headers(): Headers {
      return (this.#headers ??= new Headers(this.#head.headers as HeadersInit));
    }
    override get body(): Response['body'] {
      return this.#build().body;
    }
    override get bodyUsed(): boolean {
      return this.#built?.bodyUsed ?? this.#isRead;
    }
    override clone(): Response {
      return this.#build().clone();
    }
    override blob(): Promise<Blob> {
      return this.#build().blob();
    }
    override formData(): Promise<FormData> {
      return this.#build().formData();
    }
    override arrayBuffer(): Promise<ArrayBuffer> {
      return this.#read((bytes) => new Uint8Array(bytes).buffer);
    }
    override bytes(): Promise<Uint8Array<ArrayBuffer>> {
      return this.#read((bytes) => new Uint8Array(bytes));
    }
    override text(): Promise<string> {
      return this.#read((bytes) => decoder.decode(bytes));
    }
    override json(): Promise<unknown> {
      return this.#read((bytes): unknown => JSON.parse(decoder.decode(bytes)));
    }

    async #read<Value>(convert: (bytes: Uint8Array) => Value): Promise<Value> {
      if (this.#built || this.#isRead || !hasBody(this.#head, this.#method)) {
        return convert(new Uint8Array(await this.#build().arrayBuffer()));
      }
      this.#isRead = true;
      const chunks: Uint8Array[] = [];
      for (let step; !(step = await this.#results.next()).done;)
        chunks.push(step.value as Uint8Array);
      return convert(joinBytes(chunks));
    }

    #build(): Response {
      if (this.#built) return this.#built;
      this.#built = buildResponse(this.#head, this.#isRead ? SILENCE : this.#results, this.#method);
      // Leaves the stream locked and used, as reading does.
      if (this.#isRead) void this.#built.body?.getReader().cancel();
      return this.#built;
    }
  };
}
