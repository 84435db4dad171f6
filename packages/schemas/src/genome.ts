import * as z from 'zod';
import { wholeBetween } from './primitives.js';

const byte = wholeBetween(0, 255);

/** The shape of a {@link HarmonicGenome}. */
export const harmonicGenomeSchema = z.strictObject({
  format: z.literal('quineling-harmonics-1'),
  bands: z.array(z.array(wholeBetween(0, 256)).length(32)),
});

/** A source as rows of 32 amplitudes: the byte b is b + 1, and padding is 0. */
export type HarmonicGenome = z.infer<typeof harmonicGenomeSchema>;

/** The shape of a {@link ColorGenome}. */
export const colorGenomeSchema = z.strictObject({
  format: z.literal('quineling-chroma-1'),
  pixels: z.array(z.array(z.tuple([byte, byte, byte]).nullable()).length(32)),
});

/** A source as rows of 32 colours: b is `[b, 255 - b, (73 b + 19) mod 256]`, and padding is null. */
export type ColorGenome = z.infer<typeof colorGenomeSchema>;
