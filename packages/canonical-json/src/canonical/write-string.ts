import { encoder, SHORT_LENGTH, type ByteWriter } from './byte-writer.js';

const SPACE = 0x20;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LAST_ASCII = 0x7f;

const BLOCK_BYTES = 16 * 1024;
/** The length of `\u001f`. */
const LONGEST_ESCAPE = 6;

const block = /* @__PURE__ */ new Uint8Array(BLOCK_BYTES);
const blockView = /* @__PURE__ */ new DataView(block.buffer);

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

/** Copies the block's first `count` bytes, four at a time where none of them needs an escape. */
function escapeBlock(out: ByteWriter, count: number): void {
  out.reserve(count * LONGEST_ESCAPE);
  const { bytes, view } = out;
  let at = out.length;
  let index = 0;
  while (index < count) {
    while (index + 4 <= count) {
      const word = blockView.getInt32(index, true);
      if (anyNeedsEscape(word)) break;
      view.setInt32(at, word, true);
      index += 4;
      at += 4;
    }
    if (index === count) break;
    const code = blockView.getUint8(index++);
    if (needsEscape(code)) at = writeEscape(bytes, at, code);
    else bytes[at++] = code;
  }
  out.length = at;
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

/** `needsEscape` for four bytes at once: subtracting sets an ASCII byte's top bit if it borrows. */
function anyNeedsEscape(word: number): boolean {
  const control = word - 0x20202020;
  const quote = (word ^ 0x22222222) - 0x01010101;
  const backslash = (word ^ 0x5c5c5c5c) - 0x01010101;
  return ((control | quote | backslash) & ~word & 0x80808080) !== 0;
}
