import type { Span } from './spans.js';

/** Shorter secrets would match ordinary text by chance. */
export const MIN_SECRET_LENGTH = 8;

/** Any 8 characters hold a whole triple that starts at a multiple of this. */
const STRIDE = MIN_SECRET_LENGTH - 2;

/** Finds any number of known secrets in one pass over a text. */
export class SecretIndex {
  readonly #placeholders = new Map<string, string>();
  /** The lengths of the secrets that begin with some 8 characters. */
  readonly #lengths = new Map<string, Set<number>>();
  /** By the hash of three characters: a bit for each offset at which some beginning has them. */
  #filter: Uint8Array | undefined;

  get size(): number {
    return this.#placeholders.size;
  }

  get(secret: string): string | undefined {
    return this.#placeholders.get(secret);
  }

  add(secret: string, placeholder: string): void {
    if (this.#placeholders.has(secret)) return;
    this.#placeholders.set(secret, placeholder);
    if (secret.length < MIN_SECRET_LENGTH) return;
    const head = secret.slice(0, MIN_SECRET_LENGTH);
    this.#lengths.set(head, (this.#lengths.get(head) ?? new Set<number>()).add(secret.length));
    const filter = (this.#filter ??= new Uint8Array(2 ** 16));
    for (let offset = 0; offset < STRIDE; offset++) {
      const hash = tripleAt(head, offset);
      filter[hash] = (filter[hash] ?? 0) | (1 << offset);
    }
  }

  findIn(text: string, spans: Span[]): void {
    const filter = this.#filter;
    if (!filter) return;
    for (let index = 0; index + 2 < text.length; index += STRIDE) {
      let offsets = filter[tripleAt(text, index)] ?? 0;
      for (let start = index; offsets > 0 && start >= 0; offsets >>= 1, start--) {
        if (offsets & 1) this.#findAt(text, start, spans);
      }
    }
  }

  #findAt(text: string, start: number, spans: Span[]): void {
    for (const length of this.#lengths.get(text.slice(start, start + MIN_SECRET_LENGTH)) ?? []) {
      const placeholder = this.#placeholders.get(text.slice(start, start + length));
      const end = Math.min(start + length, text.length);
      if (placeholder !== undefined) spans.push({ start, end, placeholder });
    }
  }
}

function tripleAt(text: string, at: number): number {
  return (
    ((text.charCodeAt(at) << 10) ^ (text.charCodeAt(at + 1) << 5) ^ text.charCodeAt(at + 2)) &
    0xffff
  );
}
