import type { Mask } from '@counterfoil/canonical-json';
import { fromLatin1, fromUtf8, toLatin1 } from '../values/bytes.js';
import { isLikelyField, isLikelySecret } from './likely.js';
import { PLACEHOLDERS } from './placeholder.js';
import type { Direction, Secrets } from './secrets.js';
import { replaceSpans } from './spans.js';
import { isCredential, isSecretField, isSecretParameter } from './well-known.js';

/** Sent text of this length is likely to be sent again, and costs more to scan than to look up. */
const MIN_CACHED_LENGTH = 64;
const MAX_CACHED_CHARACTERS = 16 * 2 ** 20;

/** Masks a value as `encode` walks it, and notes what it met since `reset`. */
export class Masker implements Mask {
  /** The characters and bytes that it saw. */
  size = 0;
  /** Whether the masked value holds a placeholder. */
  hasSecrets = false;
  /** A placeholder that the value held before it was masked. */
  placeholder: string | undefined;

  readonly #secrets: Secrets;
  readonly #direction: Direction;
  readonly #clean = new Set<string>();
  /** What `member` gave, which `encode` then shows to `text`. */
  readonly #made = new Set<string>();
  #cleanCharacters = 0;
  #cleanAtCount = 0;

  constructor(secrets: Secrets, direction: Direction) {
    this.#secrets = secrets;
    this.#direction = direction;
  }

  reset(): void {
    this.size = 0;
    this.hasSecrets = false;
    this.placeholder = undefined;
    if (this.#made.size > 0) this.#made.clear();
    if (
      this.#cleanAtCount !== this.#secrets.count ||
      this.#cleanCharacters > MAX_CACHED_CHARACTERS
    ) {
      this.#clean.clear();
      this.#cleanCharacters = 0;
      this.#cleanAtCount = this.#secrets.count;
    }
  }

  member(name: string, value: unknown, owner?: string): unknown {
    const isParameter = owner === 'URLSearchParams' || owner === 'Headers';
    if (!(isParameter ? isSecretParameter(name, String(value)) : isSecretField(name))) {
      this.#notice(name, value);
      return value;
    }
    const hide = (item: unknown): unknown => {
      const text = item instanceof Uint8Array ? fromUtf8(item) : item;
      if ((typeof text !== 'string' && typeof text !== 'number') || text === '') return item;
      this.#notePlaceholder(String(text));
      const masked = this.#secrets.maskField(name, String(text), this.#direction);
      this.#made.add(masked);
      return masked;
    };
    return Array.isArray(value) ? value.map(hide) : hide(value);
  }

  text(text: string): string {
    this.size += text.length;
    const isCached = text.length >= MIN_CACHED_LENGTH && this.#direction === 'sent';
    if (isCached && this.#clean.has(text)) return text;
    const spans = this.#secrets.spansIn(text, this.#direction);
    if (spans.length > 0) {
      this.hasSecrets = true;
      if (!this.#made.has(text)) this.#notePlaceholder(text);
      return replaceSpans(text, spans);
    }
    if (isCached && (this.#cleanCharacters += text.length) <= MAX_CACHED_CHARACTERS) {
      this.#clean.add(text);
    }
    return text;
  }

  bytes(bytes: Uint8Array): Uint8Array {
    // Read as UTF-8 first, which is how secrets in it are learned and is the quick way to find none.
    if (this.#secrets.spansIn(fromUtf8(bytes), this.#direction).length > 0) {
      return fromLatin1(this.text(toLatin1(bytes)));
    }
    this.size += bytes.length;
    return bytes;
  }

  /** Learns from a member whose name alone does not make it a secret. */
  #notice(name: string, value: unknown): void {
    if (typeof value === 'string') {
      if (isLikelyField(name) && isLikelySecret(name, value)) this.#secrets.notice(name, value);
    } else if (name === 'headers' && typeof value === 'object' && value !== null) {
      const isListed = Array.isArray(value) || value instanceof Headers || value instanceof Map;
      for (const entry of isListed ? (value as Iterable<unknown>) : Object.entries(value)) {
        const [header, text] = Array.isArray(entry) ? (entry as unknown[]) : [];
        if (typeof header !== 'string' || typeof text !== 'string') continue;
        if (isCredential(header)) this.#secrets.notice(header, text);
      }
    }
  }

  #notePlaceholder(text: string): void {
    this.placeholder ??= text.match(PLACEHOLDERS)?.[0];
  }
}
