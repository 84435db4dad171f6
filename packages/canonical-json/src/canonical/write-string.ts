import { encoder, SHORT_LENGTH, type ByteWriter } from './byte-writer.js';

const SPACE = 0x20;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LAST_ASCII = 0x7f;

const WORD_BYTES = 4;
const FOUR_SPACES = 0x20202020;
const BLOCK_BYTES = 16 * 1024;
/** The length of `\u001f`. */
const LONGEST_ESCAPE = 6;

const padded = /* @__PURE__ */ new ArrayBuffer(BLOCK_BYTES + WORD_BYTES);
const block = /* @__PURE__ */ new Uint8Array(padded, 0, BLOCK_BYTES);
const blockView = /* @__PURE__ */ new DataView(padded);

/** RFC 8785, 3.2.2.2 takes its escapes from `JSON.stringify`. Indexed by character code. */
const ESCAPES = /* @__PURE__ */ Array.from({ length: BACKSLASH + 1 }, (_, code) =>
  JSON.stringify(String.fromCharCode(code)).slice(1, -1),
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
    if (needsEscape(code)) at = writeEscape(bytes, at, code);
    else bytes[at++] = code;
  }
  bytes[at++] = QUOTE;
  out.length = at;
  return true;
}

/** Copies the block's first `count` bytes a word at a time, and steps back to write each escape. */
function escapeBlock(out: ByteWriter, count: number): void {
  out.reserve(count * LONGEST_ESCAPE + WORD_BYTES);
  const { bytes, view } = out;
  // What follows the text needs no escape, so its last word is like any other.
  blockView.setInt32(count, FOUR_SPACES);
  let at = out.length;
  let index = 0;
  while (index < count) {
    const word = blockView.getInt32(index, true);
    view.setInt32(at, word, true);
    const marks = escapeMarks(word);
    if (marks === 0) {
      index += WORD_BYTES;
      at += WORD_BYTES;
    } else {
      const plainBytes = (31 - Math.clz32(marks & -marks)) >> 3;
      at = writeEscape(bytes, at + plainBytes, blockView.getUint8(index + plainBytes));
      index += plainBytes + 1;
    }
  }
  out.length = at - (index - count);
}

/** Gives the offset after the escape. */
function writeEscape(bytes: Uint8Array, at: number, code: number): number {
  const escape = ESCAPES[code] ?? '';
  for (let offset = 0; offset < escape.length; offset++)
    bytes[at + offset] = escape.charCodeAt(offset);
  return at + escape.length;
}

function needsEscape(code: number): boolean {
  return code < SPACE || code === QUOTE || code === BACKSLASH;
}

/**
 * `needsEscape` for four bytes at once: subtracting sets an ASCII byte's top bit if it borrows. A
 * borrow can mark the bytes above it too, so only the lowest mark is exact.
 */
function escapeMarks(word: number): number {
  const control = word - FOUR_SPACES;
  const quote = (word ^ 0x22222222) - 0x01010101;
  const backslash = (word ^ 0x5c5c5c5c) - 0x01010101;
  return (control | quote | backslash) & ~word & 0x80808080;
}
