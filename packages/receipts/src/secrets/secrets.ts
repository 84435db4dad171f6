import { declaredByPlaceholder, spellingsOf, type DeclaredSecrets } from './declared.js';
import { PLACEHOLDER_START, placeholderFor, PLACEHOLDERS } from './placeholder.js';
import { MIN_SECRET_LENGTH, SecretIndex } from './secret-index.js';
import { mergeSpans, type Span } from './spans.js';
import { replaceSecretParts, SECRET_PATTERNS } from './well-known.js';

/**
 * `sent` values come from the program, which a replay runs under other keys: a secret in a
 * well-known place is masked by that place's name alone. In `received` values each distinct secret
 * keeps a placeholder of its own.
 */
export type Direction = 'sent' | 'received';

/** The secrets that one run has seen. */
export class Secrets {
  readonly #index = new SecretIndex();
  readonly #ordinals = new Map<string, number>();
  readonly #declared: ReadonlyMap<string, string>;
  readonly #remembers: boolean;
  /** Declared secrets that are too short to look for inside other text. */
  readonly #short = new Map<string, string>();

  /**
   * With `'forgetful'` it masks well-known places only. A replay needs that: what it sees of
   * secrets, and when, is not what the recording saw.
   */
  constructor(declared: DeclaredSecrets | 'forgetful' | undefined) {
    this.#remembers = declared !== 'forgetful';
    this.#declared = declaredByPlaceholder(declared === 'forgetful' ? {} : declared);
    for (const [placeholder, secret] of this.#declared) {
      this.#index.add(secret, placeholder);
      if (secret.length < MIN_SECRET_LENGTH && !this.#short.has(secret)) {
        this.#short.set(secret, placeholder);
      }
    }
  }

  /** Grows with each secret learned. What was masked before it grew may hold that secret. */
  get count(): number {
    return this.#index.size;
  }

  /** Learns the value of a well-known field or of a credential header, and masks it. */
  maskField(name: string, value: string, direction: Direction): string {
    const masked = replaceSecretParts(name, value, (secret) => this.#learn(name, secret));
    return direction === 'sent' ? placeholderFor(name) : masked;
  }

  /** Where `text` holds secrets, which it learns, or placeholders, which stand for themselves. */
  spansIn(text: string, direction: Direction): Span[] {
    const spans: Span[] = [];
    if (text.length < MIN_SECRET_LENGTH) {
      const placeholder = this.#short.size > 0 ? this.#short.get(text) : undefined;
      return placeholder === undefined ? spans : [{ start: 0, end: text.length, placeholder }];
    }
    this.#findByPattern(text, direction, spans);
    if (text.includes(PLACEHOLDER_START)) {
      for (const { 0: placeholder, index } of text.matchAll(PLACEHOLDERS)) {
        spans.push({ start: index, end: index + placeholder.length, placeholder });
      }
    }
    this.#index.findIn(text, spans);
    return spans.length > 1 ? mergeSpans(spans) : spans;
  }

  /** Where `text` holds secrets that are known already. */
  knownIn(text: string): Span[] {
    const spans: Span[] = [];
    this.#index.findIn(text, spans);
    return mergeSpans(spans);
  }

  #findByPattern(text: string, direction: Direction, spans: Span[]): void {
    for (const { sign, pattern, nameOf, unescape } of SECRET_PATTERNS) {
      if (!text.includes(sign)) continue;
      pattern.lastIndex = 0;
      for (let match; (match = pattern.exec(text));) {
        const [, label = '', value = ''] = match;
        const name = nameOf(label, value);
        if (name === undefined) continue;
        const masked = replaceSecretParts(name, value, (written) =>
          this.#learn(name, attempt(unescape, written), written),
        );
        const placeholder = direction === 'sent' ? placeholderFor(name) : masked;
        spans.push({
          start: pattern.lastIndex - value.length,
          end: pattern.lastIndex,
          placeholder,
        });
      }
    }
  }

  #learn(name: string, secret: string, written = secret): string {
    if (secret.match(PLACEHOLDERS)?.[0] === secret) return secret;
    const known = this.#index.get(written) ?? this.#index.get(secret);
    if (known !== undefined) return known;
    const first = placeholderFor(name);
    // A password of "password" must not mask every field of that name.
    if (!this.#remembers || /^(?:password|authorization)$/i.test(secret)) return first;
    const ordinal = (this.#ordinals.get(first) ?? Number(this.#declared.has(first))) + 1;
    this.#ordinals.set(first, ordinal);
    const placeholder = ordinal === 1 ? first : placeholderFor(name, ordinal);
    this.#index.add(secret, placeholder);
    this.#index.add(written, placeholder);
    for (const [, spelling] of spellingsOf(secret)) this.#index.add(spelling, placeholder);
    return placeholder;
  }
}

function attempt(unescape: (value: string) => string, value: string): string {
  try {
    return unescape(value);
  } catch {
    return value;
  }
}
