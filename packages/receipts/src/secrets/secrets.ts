import { declaredByPlaceholder, spellingsOf, type DeclaredSecrets } from './declared.js';
import { findLikelySecrets } from './likely.js';
import {
  isPhrase,
  PLACEHOLDER_START,
  placeholderFor,
  PLACEHOLDERS,
  withPhraseMark,
} from './placeholder.js';
import { MIN_SECRET_LENGTH, SecretIndex } from './secret-index.js';
import { mergeSpans, replaceSpans, type Span } from './spans.js';
import { basicLogin, replaceSecretParts, SECRET_PATTERNS } from './well-known.js';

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
  readonly #remembers: boolean;
  /** Declared secrets that are too short to look for inside other text. */
  readonly #short = new Map<string, string>();

  /**
   * With `'forgetful'` it masks well-known places only. A replay needs that: what it sees of
   * secrets, and when, is not what the recording saw.
   */
  constructor(declared: DeclaredSecrets | 'forgetful' | undefined) {
    this.#remembers = declared !== 'forgetful';
    const given = declaredByPlaceholder(declared === 'forgetful' ? {} : declared);
    for (const [placeholder, secret] of given) {
      this.reserve(placeholder);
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

  /** Keeps a placeholder that was declared, or given out by an earlier process, from naming another secret. */
  reserve(placeholder: string): void {
    const [, name = '', ordinal = 1] = /^__secret\.([^._]*)(?:\.(\d+))?/.exec(placeholder) ?? [];
    const first = placeholderFor(name);
    this.#ordinals.set(first, Math.max(this.#ordinals.get(first) ?? 0, Number(ordinal)));
  }

  /** Learns the value of a well-known field or of a credential header, and masks it. */
  maskField(name: string, value: string, direction: Direction): string {
    const masked = replaceSecretParts(name, value, (secret) => this.#learn(name, secret));
    const login = basicLogin(value);
    // Some services take their key as the user's name, with no password.
    if (login) this.notice(name, login.slice(login.indexOf(':') + 1) || login.slice(0, -1));
    return direction === 'sent' ? placeholderFor(name) : masked;
  }

  /** Learns a secret, which is from then on masked by its value. */
  readonly notice = (name: string, value: string): void => {
    if (
      this.#remembers &&
      value.length >= MIN_SECRET_LENGTH &&
      !value.includes(PLACEHOLDER_START)
    ) {
      this.maskField(name, value, 'received');
    }
  };

  /** Where `text` holds secrets, which it learns, or placeholders, which stand for themselves. */
  spansIn(text: string, direction: Direction): Span[] {
    if (text.length < MIN_SECRET_LENGTH) {
      const placeholder = this.#short.size > 0 ? this.#short.get(text) : undefined;
      return placeholder === undefined ? [] : [{ start: 0, end: text.length, placeholder }];
    }
    const spans = this.#certainIn(text, direction);
    const { count } = this;
    // Only in what is left, so that a guess never takes in a known secret and the text beside it.
    if (this.#remembers) findLikelySecrets(replaceSpans(text, spans), this.notice);
    return this.count === count ? spans : this.#certainIn(text, direction);
  }

  /** Where `text` holds secrets that are known already. */
  knownIn(text: string): Span[] {
    const spans: Span[] = [];
    this.#index.findIn(text, spans);
    return mergeSpans(spans);
  }

  #certainIn(text: string, direction: Direction): Span[] {
    const spans: Span[] = [];
    this.#findByPattern(text, direction, spans);
    if (text.includes(PLACEHOLDER_START)) {
      for (const { 0: placeholder, index } of text.matchAll(PLACEHOLDERS)) {
        spans.push({ start: index, end: index + placeholder.length, placeholder });
      }
    }
    for (const span of this.knownIn(text)) {
      const secret = text.slice(span.start, span.end);
      const isMarked = direction === 'sent' && secret !== text && isPhrase(secret);
      spans.push(isMarked ? { ...span, placeholder: withPhraseMark(span.placeholder) } : span);
    }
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
    const known = this.#index.get(written) ?? this.#index.get(secret);
    if (known !== undefined) return known;
    if (secret.match(PLACEHOLDERS)?.[0] === secret) return secret;
    const first = placeholderFor(name);
    // A password of "password" must not mask every field of that name.
    if (!this.#remembers || /^(?:password|authorization)$/i.test(secret)) return first;
    const ordinal = (this.#ordinals.get(first) ?? 0) + 1;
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
