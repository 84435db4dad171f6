import type { ByteWriter } from './byte-writer.js';

const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;

/** Below this, ECMAScript switches to exponent notation. */
const SMALLEST_PLAIN = 1e-6;
/** A sign, ten whole digits, a point and twelve decimals. */
const LONGEST_SHORT_NUMBER = 24;
const NUMBERS_PER_CALL = 1024;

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
  writeWhole(out, size | 0);
  if (trillionths > 0) writeFraction(out, trillionths);
}

/**
 * If a list starts with a long number, as an embedding does, writes all its leading numbers and
 * gives their count. The engine prints those much faster together than one by one.
 */
export function writeLongNumbers(out: ByteWriter, items: readonly unknown[]): number {
  const first = items[0];
  if (typeof first !== 'number' || shortFractionOf(Math.abs(first)) >= 0) return 0;
  for (let count = 0; ;) {
    const numbers = [];
    while (numbers.length < NUMBERS_PER_CALL && Number.isFinite(items[count])) {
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
  const whole = size | 0;
  if (whole === size) return 0;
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

function writeFraction(out: ByteWriter, trillionths: number): void {
  const { bytes, view, length: point } = out;
  const first = (trillionths / 1e8) | 0;
  const rest = (trillionths - first * 1e8) | 0;
  const second = (rest / 1e4) | 0;
  const third = rest - second * 1e4;
  bytes[point] = POINT;
  view.setInt32(point + 1, fourDigits(first));
  view.setInt32(point + 5, fourDigits(second));
  view.setInt32(point + 9, fourDigits(third));
  let end = point + (third > 0 ? 13 : second > 0 ? 9 : 5);
  while (bytes[end - 1] === ZERO) end--;
  out.length = end;
}

/** A number below 10,000 as four ASCII digits in one word: each ten is carried to the next byte. */
function fourDigits(digits: number): number {
  const tens = (digits / 10) | 0;
  const hundreds = (digits / 100) | 0;
  const thousands = (digits / 1000) | 0;
  return (0x30303030 + digits + (256 - 10) * (tens + (hundreds << 8) + (thousands << 16))) | 0;
}
