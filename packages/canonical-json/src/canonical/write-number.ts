import type { ByteWriter } from './byte-writer.js';

const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;

const MILLION = 1e6;
/** Below this, ECMAScript switches to exponent notation. */
const SMALLEST_PLAIN = 1e-6;
/** A sign, nine whole digits, a point and twelve decimals. */
const LONGEST_SHORT_NUMBER = 23;

/**
 * Writes a finite number as ECMAScript prints it (RFC 8785, 3.2.2.3).
 *
 * No two decimals of 15 digits or fewer read as the same double. So if such a decimal reads back as
 * the value, it is the shortest form, and integer arithmetic can print it with no string made.
 */
export function writeNumber(out: ByteWriter, value: number): void {
  const size = Math.abs(value);
  const scale = size < 1e3 ? 1e12 : MILLION;
  const scaled = Math.round(size * scale);
  if (size >= 1e9 || scaled / scale !== size || (size < SMALLEST_PLAIN && size !== 0)) {
    return out.ascii(String(value));
  }

  out.reserve(LONGEST_SHORT_NUMBER);
  if (value < 0) out.bytes[out.length++] = MINUS;
  const whole = size | 0;
  writeDigits(out, whole, digitCount(whole));
  if (whole === size) return;

  out.bytes[out.length++] = POINT;
  const trillionths = (scaled - whole * scale) * (1e12 / scale);
  const upper = (trillionths / MILLION) | 0;
  const lower = (trillionths - upper * MILLION) | 0;
  writeDigits(out, upper, 6);
  if (lower > 0) writeDigits(out, lower, 6);
  while (out.bytes[out.length - 1] === ZERO) out.length--;
}

function digitCount(whole: number): number {
  let count = 1;
  for (let bound = 10; whole >= bound; bound *= 10) count++;
  return count;
}

function writeDigits(out: ByteWriter, whole: number, count: number): void {
  const { bytes, length } = out;
  let rest = whole;
  for (let at = length + count - 1; at >= length; at--) {
    const tens = (rest / 10) | 0;
    bytes[at] = ZERO + rest - tens * 10;
    rest = tens;
  }
  out.length += count;
}
