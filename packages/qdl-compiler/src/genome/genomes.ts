import { formatPath, isJsonObject } from '@counterfoil/canonical-json';
import type { ColorGenome, HarmonicGenome, Json } from '@counterfoil/schemas';
import { assertPlain } from '../json/boundary.js';
import { damaged, frameSource, MAX_ROWS, ROW_LENGTH, unframeSource } from './frame.js';

/** How one kind of genome writes a byte. */
interface Alphabet<Cell> {
  readonly format: string;
  /** The field of the genome that holds its rows. */
  readonly field: string;
  readonly padding: Cell;
  write(byte: number): Cell;
  /** Undefined if the cell is not how any byte is written. */
  read(cell: Json): number | undefined;
}

const HARMONICS = {
  format: 'quineling-harmonics-1' as const,
  field: 'bands',
  padding: 0,
  write: (byte) => byte + 1,
  read: (cell) =>
    typeof cell === 'number' && Number.isInteger(cell) && isByte(cell - 1) ? cell - 1 : undefined,
} satisfies Alphabet<number>;

type Pixel = ColorGenome['pixels'][number][number];

const COLORS = {
  format: 'quineling-chroma-1' as const,
  field: 'pixels',
  padding: null,
  write: (byte) => [byte, 255 - byte, blueOf(byte)],
  read(cell) {
    if (!Array.isArray(cell) || cell.length !== 3) return undefined;
    const red = cell[0];
    return isByte(red) && cell[1] === 255 - red && cell[2] === blueOf(red) ? red : undefined;
  },
} satisfies Alphabet<Pixel>;

const blueOf = (byte: number): number => (73 * byte + 19) % 256;

function isByte(value: Json | undefined): value is number {
  return typeof value === 'number' && (value & 0xff) === value;
}

/** A source as bands of amplitudes. */
export function encodeHarmonics(source: string): HarmonicGenome {
  return { format: HARMONICS.format, bands: encode<number>(HARMONICS, source) };
}

/** A source as rows of colours. */
export function encodeColors(source: string): ColorGenome {
  return { format: COLORS.format, pixels: encode<Pixel>(COLORS, source) };
}

/** The text in a harmonic genome. Refuses any damage with `invalid-source`. */
export function decodeHarmonics(genome: unknown): string {
  return decode(HARMONICS, genome);
}

/** The text in a colour genome. Refuses any damage with `invalid-source`. */
export function decodeColors(genome: unknown): string {
  return decode(COLORS, genome);
}

function encode<Cell>(alphabet: Alphabet<Cell>, source: string): Cell[][] {
  const frame = frameSource(source);
  const rows: Cell[][] = [];
  for (let start = 0; start < frame.length; start += ROW_LENGTH) {
    const row: Cell[] = [];
    for (let index = start; index < start + ROW_LENGTH; index++) {
      const byte = frame[index];
      row.push(byte === undefined ? alphabet.padding : alphabet.write(byte));
    }
    rows.push(row);
  }
  return rows;
}

// A schema would take longer over a genome's cells than all the rest of a recovery.
function decode(alphabet: Alphabet<Json>, genome: unknown): string {
  const { field, padding } = alphabet;
  const rows = rowsOf(alphabet, genome);
  const frame = new Uint8Array(rows.length * ROW_LENGTH);
  let length = 0;
  rows.forEach((row, y) => {
    if (!Array.isArray(row) || row.length !== ROW_LENGTH) {
      throw damaged(`a row does not have ${ROW_LENGTH} cells`, formatPath([field, y]));
    }
    row.forEach((cell, x) => {
      if (cell === padding && x > 0 && y === rows.length - 1) return;
      const byte = alphabet.read(cell);
      if (byte === undefined || length !== y * ROW_LENGTH + x) {
        throw damaged('a cell is neither a byte nor final padding', formatPath([field, y, x]));
      }
      frame[length++] = byte;
    });
  });
  return unframeSource(frame.subarray(0, length));
}

function rowsOf({ format, field }: Alphabet<Json>, genome: unknown): Json[] {
  const limits = { maxDepth: 4, maxEntries: MAX_ROWS, maxBytes: 8 * 1024 * 1024 };
  assertPlain(genome, { code: 'invalid-source' }, limits);
  if (isJsonObject(genome) && genome.format === format && Object.keys(genome).length === 2) {
    const rows = genome[field];
    if (Array.isArray(rows)) return rows;
  }
  throw damaged(`it is not { format: "${format}", ${field} }`);
}

let bytesPerByte: number[] | undefined;

/** The size of both of a source's genomes as JSON, worked out without building them. */
export function genomeBytes(source: string): number {
  const size = (value: Json): number => JSON.stringify(value).length;
  const sum = (measure: (alphabet: Alphabet<Json>) => number): number =>
    measure(HARMONICS) + measure(COLORS);
  // Each cell and each row is followed by a comma or a closing bracket.
  const costs = (bytesPerByte ??= Array.from({ length: 256 }, (_, byte) =>
    sum((alphabet) => size(alphabet.write(byte)) + 1),
  ));
  const frame = frameSource(source);
  const rows = Math.ceil(frame.length / ROW_LENGTH);
  const padded = rows * ROW_LENGTH - frame.length;
  let bytes = sum(
    ({ format, field, padding }) =>
      size({ format, [field]: [] }) - 1 + 2 * rows + padded * (size(padding) + 1),
  );
  for (let index = 0; index < frame.length; index++) bytes += costs[frame[index] ?? 0] ?? 0;
  return bytes;
}
