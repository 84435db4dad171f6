import type { ByteWriter } from './byte-writer.js';

const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;

/** Below this, ECMAScript switches to exponent notation. */
const SMALLEST_PLAIN = 1e-6;
/** A sign, nine whole digits, a point and twelve decimals. */
const LONGEST_SHORT_NUMBER = 23;
const FEWEST_TOGETHER = 8;
const MOST_TOGETHER = 1024;

/** Writes a finite number as ECMAScript prints it (RFC 8785, 3.2.2.3). */
export function writeNumber(out: ByteWriter, value: number): void {
  const size = Math.abs(value);
  const trillionths = shortFractionOf(size);
  // `String` would also put each text in V8's cache of numbers, which costs more than printing it.
  if (trillionths < 0) return out.ascii(JSON.stringify(value));

  out.reserve(LONGEST_SHORT_NUMBER);
  // Written and then kept or not, since no branch can predict a sign.
  out.bytes[out.length] = MINUS;
  out.length += Number(value < 0);
  if (size < 2 ** 31) writeWhole(out, size | 0);
  else writeLargeWhole(out, size);
  if (trillionths > 0) writeFraction(out, trillionths);
}

/**
 * If a list starts with a long number, as an embedding does, writes all its leading numbers and
 * gives their count. The engine prints those much faster together than one by one.
 */
export function writeLongNumbers(out: ByteWriter, items: readonly unknown[]): number {
  const first = items[0];
  if (
    items.length < FEWEST_TOGETHER ||
    typeof first !== 'number' ||
    shortFractionOf(Math.abs(first)) >= 0
  )
    return 0;
  for (let count = 0; ;) {
    const numbers = [];
    while (numbers.length < MOST_TOGETHER && Number.isFinite(items[count])) {
      numbers.push(items[count++]);
    }
    if (numbers.length === 0) return count;
    if (count > numbers.length) out.byte(COMMA);
    out.ascii(JSON.stringify(numbers).slice(1, -1));
  }
}

/**
 * The fraction of a short number, in trillionths, or -1 for a long one. No two decimals of 15
 * digits or fewer read as the same double. So if such a decimal reads back as the value, it is the
 * shortest form, and integer arithmetic can print it with no string made.
 */
function shortFractionOf(size: number): number {
  const whole = Math.floor(size);
  if (whole === size) return size < 1e15 ? 0 : -1;
  const scale = size < 1e3 ? 1e12 : 1e6;
  const scaled = Math.floor(size * scale + 0.5);
  const isShort = size >= SMALLEST_PLAIN && size < 1e9 && scaled / scale === size;
  return isShort ? (scaled - whole * scale) * (size < 1e3 ? 1 : 1e6) : -1;
}

function writeWhole(out: ByteWriter, whole: number): void {
  const { bytes, length: start } = out;
  let end = start + 1;
  for (let bound = 10; whole >= bound; bound *= 10) end++;
  for (let at = end - 1, rest = whole; at >= start; at--) {
    const tens = (rest / 10) | 0;
    bytes[at] = ZERO + rest - tens * 10;
    rest = tens;
  }
  out.length = end;
}

/** Such as a time in milliseconds. */
function writeLargeWhole(out: ByteWriter, whole: number): void {
  const upper = (whole / 1e8) | 0;
  writeWhole(out, upper);
  writeEightDigits(out.view, out.length, (whole - upper * 1e8) | 0);
  out.length += 8;
}

function writeFraction(out: ByteWriter, trillionths: number): void {
  const { bytes, view, length: point } = out;
  const first = (trillionths / 1e8) | 0;
  const rest = (trillionths - first * 1e8) | 0;
  bytes[point] = POINT;
  view.setInt32(point + 1, fourDigits(first));
  if (rest > 0) writeEightDigits(view, point + 5, rest);
  let end = point + (rest % 1e4 > 0 ? 13 : rest > 0 ? 9 : 5);
  while (bytes[end - 1] === ZERO) end--;
  out.length = end;
}

function writeEightDigits(view: DataView, at: number, digits: number): void {
  const upper = (digits / 1e4) | 0;
  view.setInt32(at, fourDigits(upper));
  view.setInt32(at + 4, fourDigits(digits - upper * 1e4));
}

/** A number below 10,000 as four ASCII digits in one word: each ten is carried to the next byte. */
function fourDigits(digits: number): number {
  const tens = (digits / 10) | 0;
  const hundreds = (digits / 100) | 0;
  const thousands = (digits / 1000) | 0;
  return (0x30303030 + digits + (256 - 10) * (tens + (hundreds << 8) + (thousands << 16))) | 0;
}
