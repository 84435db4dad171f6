import { QuinelingError } from '../errors.js';
import { damaged, ROW_LENGTH } from './frame.js';

/** Twice the highest harmonic, and one: the fewest even samples that keep all 32 apart. */
const SAMPLES = 2 * ROW_LENGTH + 1;
const TOLERANCE = 1e-6;

const cosine = (harmonic: number, sample: number): number =>
  Math.cos((2 * Math.PI * ((harmonic * sample) % SAMPLES)) / SAMPLES);

/** The wave Σ aₖ cos kθ of a harmonic genome's band, at 65 even steps of θ from 0. */
export function sampleWave(band: readonly number[]): number[] {
  checkNumbers(band, ROW_LENGTH, 'A band');
  return Array.from({ length: SAMPLES }, (_, sample) =>
    band.reduce((total, amplitude, index) => total + amplitude * cosine(index + 1, sample), 0),
  );
}

/** The band whose wave has these 65 samples. Refuses samples that no band gives. */
export function invertWave(samples: readonly number[]): number[] {
  checkNumbers(samples, SAMPLES, 'A wave');
  const band = Array.from({ length: ROW_LENGTH }, (_, index) => {
    const total = samples.reduce((sum, y, sample) => sum + y * cosine(index + 1, sample), 0);
    return Math.min(256, Math.max(0, Math.round((2 * total) / SAMPLES))) || 0;
  });
  const fits = (y: number, sample: number): boolean =>
    Math.abs(y - (samples[sample] ?? NaN)) <= TOLERANCE;
  if (!sampleWave(band).every(fits)) throw damaged('the samples are not the wave of any band');
  return band;
}

function checkNumbers(values: unknown, length: number, what: string): void {
  if (
    Array.isArray(values) &&
    values.length === length &&
    Array.from(values).every(Number.isFinite)
  )
    return;
  throw new QuinelingError('invalid-input', `${what} is a list of ${length} finite numbers.`);
}
