import type { Json, Span } from '@counterfoil/schemas';
import { quote } from '../errors.js';
import { QUOTED, repeatedKey } from '../json/text.js';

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

const PIECES = new RegExp(String.raw`${QUOTED}|[|[\]{}]|[^\s"|[\]{}]+`, 'g');
const STRINGS = new RegExp(QUOTED, 'g');
const SPACES = new RegExp(String.raw`(${QUOTED})|\s`, 'g');
const NUMBERS = new RegExp(String.raw`${QUOTED}|(\d[\d.e+-]*)`, 'gi');
const BARE = /^[^"|[\]{}]/;
const WELL_FORMED = 'well-formed JSON; check its commas, brackets and quotes';

/** Slips of typing, each with its remedy. In a bare word, one would pass for part of a name. */
const SLIPS: [RegExp, string][] = [
  [/(?:^|[\s,:[{])['`‘’“”„«]/, 'Quote with straight double quotes.'],
  [/[.,;]$/, 'Leave out the punctuation at the end.'],
  [/\p{Cf}/u, 'Remove the invisible character here.'],
];

/** A thought's tokens, read from left to right. Whatever does not fit throws {@link Unclear}. */
export class Words {
  readonly #tokens: Token[] = [];
  readonly #end: Span;
  #next = 0;

  constructor(typed: string) {
    // JSON knows fewer spaces than people paste, such as the no-break space.
    const thought = typed.replace(SPACES, (_, quoted?: string) => quoted ?? ' ');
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
    const token = this.peek() ?? this.fail(expected);
    let value: Json;
    try {
      value = JSON.parse(token.text) as Json;
    } catch {
      return this.fail(/^["[{]/.test(token.text) ? WELL_FORMED : expected);
    }
    if (!fits(value)) this.fail(expected);
    refuseLoss(token);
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
    if (!BARE.test(text) || remedyFor(text) !== undefined) this.fail(expected);
    this.#next++;
    return text;
  }

  fail(expected: string): never {
    const remedy = remedyFor(this.peek()?.text ?? '');
    throw new Unclear(`Expected ${expected}.${remedy ? ` ${remedy}` : ''}`, this.here);
  }
}

function remedyFor(text: string): string | undefined {
  const unquoted = text.replace(STRINGS, '""');
  return SLIPS.find(([slip]) => slip.test(unquoted))?.[1];
}

/** Refuses valid JSON that says more than parsing it keeps. */
function refuseLoss({ start, text }: Token): void {
  const repeated = repeatedKey(text);
  if (repeated !== undefined) {
    const span = { start: start + repeated.start, end: start + repeated.end };
    throw new Unclear(`This record already has the key ${quote(repeated.key)}; keep one.`, span);
  }
  for (const { 1: written, index } of text.matchAll(NUMBERS)) {
    if (written === undefined || !isDistorted(written)) continue;
    const span = { start: start + index, end: start + index + written.length };
    const message = `This number would become ${Number(written)}. Shorten it, or quote it as text.`;
    throw new Unclear(message, span);
  }
}

/** A long fraction may round, but a whole number, such as an id, may not, nor a fraction to 0. */
function isDistorted(written: string): boolean {
  const kept = Number(written);
  // An overflow is left for the compiler to name.
  const isAtRisk = kept === 0 || (/^\d+(?:\.0+)?$/.test(written) && Number.isFinite(kept));
  return isAtRisk && digitsOf(written) !== digitsOf(String(kept));
}

/** A number's significant digits. */
function digitsOf(number: string): string | undefined {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/\.|e.*/gi, ''))?.[0];
}
