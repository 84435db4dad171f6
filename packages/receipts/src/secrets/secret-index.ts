import type { Span } from './spans.js';

/** Shorter secrets would match ordinary text by chance. */
export const MIN_SECRET_LENGTH = 8;

/** Finds any number of known secrets in one pass over a text. */
export class SecretIndex {
  readonly #placeholders = new Map<string, string>();
  /** The lengths of the secrets that begin with some 8 characters. */
  readonly #lengths = new Map<string, Set<number>>();
  /** Marks the rolling hash of each of those beginnings. */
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
    let hash = 0;
    for (let index = 0; index < head.length; index++) hash = roll(hash, head.charCodeAt(index));
    (this.#filter ??= new Uint8Array(2 ** 16))[hash] = 1;
  }

  findIn(text: string, spans: Span[]): void {
    const filter = this.#filter;
    if (!filter) return;
    for (let index = 0, hash = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index));
      if (filter[hash] === 0) continue;
      const start = index + 1 - MIN_SECRET_LENGTH;
      for (const length of this.#lengths.get(text.slice(start, index + 1)) ?? []) {
        const placeholder = this.#placeholders.get(text.slice(start, start + length));
        const end = Math.min(start + length, text.length);
        if (placeholder !== undefined) spans.push({ start, end, placeholder });
      }
    }
  }
}

/** Each step shifts by 2 of 16 bits, so only the last 8 characters count. */
function roll(hash: number, code: number): number {
  return ((hash << 2) ^ code) & 0xffff;
}
