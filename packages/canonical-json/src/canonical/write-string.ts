import { encoder, SHORT_LENGTH, type ByteWriter } from './byte-writer.js';

const SPACE = 0x20;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LETTER_U = 0x75;
const LAST_ASCII = 0x7f;

const WORD_BYTES = 4;
const FOUR_SPACES = 0x20202020;
const BLOCK_BYTES = 16 * 1024;
/** The length of `\u001f`. */
const LONGEST_ESCAPE = 6;

const padded = /* @__PURE__ */ new ArrayBuffer(BLOCK_BYTES + WORD_BYTES);
const block = /* @__PURE__ */ new Uint8Array(padded, 0, BLOCK_BYTES);
const blockView = /* @__PURE__ */ new DataView(padded);

/** What follows the backslash, by character code. RFC 8785, 3.2.2.2 defers to `JSON.stringify`. */
const ESCAPE_LETTERS = /* @__PURE__ */ Uint8Array.from({ length: BACKSLASH + 1 }, (_, code) =>
  JSON.stringify(String.fromCharCode(code)).charCodeAt(2),
);

/** Writes quoted, escaped UTF-8. False, with nothing written, if `text` has a lone surrogate. */
export function writeString(out: ByteWriter, text: string): boolean {
  if (text.length <= SHORT_LENGTH && writeAscii(out, text)) return true;
  if (!text.isWellFormed()) return false;
  out.byte(QUOTE);
  for (let rest = text; rest !== '';) {
    const { read, written } = encoder.encodeInto(rest, block);
    escapeBlock(out, written);
    rest = rest.slice(read);
  }
  out.byte(QUOTE);
  return true;
}

function writeAscii(out: ByteWriter, text: string): boolean {
  out.reserve(text.length * LONGEST_ESCAPE + 2);
  const { bytes } = out;
  let at = out.length;
  bytes[at++] = QUOTE;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > LAST_ASCII) return false;
    if (needsEscape(code)) at = writeEscape(out.view, at, code);
    else bytes[at++] = code;
  }
  bytes[at++] = QUOTE;
  out.length = at;
  return true;
}

/** Copies the block's first `count` bytes, four at a time where none of them needs an escape. */
function escapeBlock(out: ByteWriter, count: number): void {
  out.reserve(count * LONGEST_ESCAPE + WORD_BYTES);
  const { view } = out;
  // What follows the text needs no escape, so its last word is like any other.
  blockView.setInt32(count, FOUR_SPACES);
  let at = out.length;
  let index = 0;
  for (; index < count; index += WORD_BYTES) {
    const word = blockView.getInt32(index, true);
    if (!anyNeedsEscape(word)) {
      view.setInt32(at, word, true);
      at += WORD_BYTES;
      continue;
    }
    for (let shift = 0; shift < 32; shift += 8) {
      const code = (word >> shift) & 0xff;
      if (needsEscape(code)) at = writeEscape(view, at, code);
      else view.setUint8(at++, code);
    }
  }
  out.length = at - (index - count);
}

/** Gives the offset after the escape. */
function writeEscape(view: DataView, at: number, code: number): number {
  const letter = ESCAPE_LETTERS[code] ?? LETTER_U;
  view.setUint16(at, (BACKSLASH << 8) | letter);
  if (letter !== LETTER_U) return at + 2;
  const digits = code.toString(16).padStart(4, '0');
  for (let index = 0; index < 4; index++) view.setUint8(at + 2 + index, digits.charCodeAt(index));
  return at + LONGEST_ESCAPE;
}

function needsEscape(code: number): boolean {
  return code < SPACE || code === QUOTE || code === BACKSLASH;
}

/** `needsEscape` for four bytes at once: subtracting sets an ASCII byte's top bit if it borrows. */
function anyNeedsEscape(word: number): boolean {
  const control = word - FOUR_SPACES;
  const quote = (word ^ 0x22222222) - 0x01010101;
  const backslash = (word ^ 0x5c5c5c5c) - 0x01010101;
  return ((control | quote | backslash) & ~word & 0x80808080) !== 0;
}
