import type { Json, Span } from '@counterfoil/schemas';

/** A thought is not understood at `span`. */
export class Unclear extends Error {
  readonly span: Span;

  constructor(message: string, { start, end }: Span) {
    super(message);
    this.span = { start, end };
  }
}

/** A bar, a bare word, a quoted string, or a bracketed array or record. */
export interface Token extends Span {
  readonly text: string;
}

// An unclosed string runs to the end, so that no quote is scanned twice.
const STRING = String.raw`"(?:[^"\\]|\\[^])*"?`;
const PIECES = new RegExp(String.raw`${STRING}|[|[\]{}]|[^\s"|[\]{}]+`, 'g');
const STRINGS = new RegExp(STRING, 'g');
const NUMBERS = /\d[\d.e+-]*/gi;
const BARE = /^[^"|[\]{}]/;

/** The text with its quoted strings blanked out: they are data, and ask for nothing. */
export function unquoted(text: string): string {
  return text.replace(STRINGS, (quoted) => '"'.repeat(quoted.length));
}

/** A thought's tokens, read from left to right. Whatever does not fit throws {@link Unclear}. */
export class Words {
  readonly #tokens: Token[] = [];
  readonly #end: Span;
  #next = 0;

  constructor(thought: string) {
    let depth = 0;
    let start = 0;
    for (const { 0: piece, index } of thought.matchAll(PIECES)) {
      if (depth === 0) start = index;
      if (piece === '[' || piece === '{') depth++;
      else if (depth > 0 && (piece === ']' || piece === '}')) depth--;
      const end = index + piece.length;
      if (depth === 0) this.#tokens.push({ start, end, text: thought.slice(start, end) });
    }
    if (depth > 0) this.#tokens.push({ start, end: thought.length, text: thought.slice(start) });
    this.#end = { start: thought.length, end: thought.length };
  }

  /** Where the next token is, or the end of the thought. */
  get here(): Span {
    return this.peek() ?? this.#end;
  }

  /** From `first` to the last token that was read. */
  since(first: Span): Span {
    return { start: first.start, end: this.peek(-1)?.end ?? first.end };
  }

  peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#next + ahead];
  }

  /** Whether a token is there, before the next bar. */
  hasMore(ahead = 0): boolean {
    return (this.peek(ahead)?.text ?? '|') !== '|';
  }

  /** The keyword, in any letter case, that a token is. */
  keywordAt<Keyword extends string>(ahead: number, among: readonly Keyword[]): Keyword | undefined {
    const word = this.peek(ahead)?.text.toLowerCase();
    return among.find((keyword) => keyword === word);
  }

  /** Reads the next token if it is one of the keywords. */
  accept<Keyword extends string>(...among: readonly Keyword[]): Keyword | undefined {
    const keyword = this.keywordAt(0, among);
    if (keyword !== undefined) this.#next++;
    return keyword;
  }

  expect<Keyword extends string>(...among: readonly Keyword[]): Keyword {
    return (
      this.accept(...among) ??
      this.fail(among.length > 1 ? `one of ${among.join(', ')}` : among.join())
    );
  }

  /** Reads any JSON. */
  data(expected = 'JSON data, such as [2,4,6]', fits: (value: Json) => boolean = () => true): Json {
    let value: Json;
    try {
      value = JSON.parse(this.peek()?.text ?? '') as Json;
    } catch {
      return this.fail(expected);
    }
    if (!fits(value)) this.fail(expected);
    this.#refuseRounding();
    this.#next++;
    return value;
  }

  number(expected = 'a number', fits: (value: number) => boolean = () => true): number {
    return this.data(expected, (value) => typeof value === 'number' && fits(value)) as number;
  }

  string(expected: string): string {
    return this.data(expected, (value) => typeof value === 'string') as string;
  }

  /** Reads a bare word, or a quoted string for a name that holds spaces. */
  name(expected: string): string {
    return this.peek()?.text.startsWith('"') ? this.string(expected) : this.word(expected);
  }

  word(expected: string): string {
    const text = this.peek()?.text ?? '';
    if (!BARE.test(text)) this.fail(expected);
    this.#next++;
    return text;
  }

  fail(expected: string): never {
    throw new Unclear(`Expected ${expected}.`, this.here);
  }

  #refuseRounding(): void {
    const { start, text } = this.peek() ?? { start: 0, text: '' };
    for (const { 0: written, index } of unquoted(text).matchAll(NUMBERS)) {
      const kept = Number(written);
      // An overflow is left for the compiler to name.
      if (!Number.isFinite(kept) || digitsOf(written) === digitsOf(String(kept))) continue;
      const span = { start: start + index, end: start + index + written.length };
      throw new Unclear(`This number would become ${kept}. Shorten it, or quote it as text.`, span);
    }
  }
}

/** A number's significant digits. */
function digitsOf(number: string): string | undefined {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/\.|e.*/gi, ''))?.[0];
}
