import * as z from 'zod';
import { anatomySchema } from './anatomy.js';
import { QDL_LIMITS } from './limits.js';
import { between, hashSchema, keySchema, uint32Schema, wholeBetween } from './primitives.js';

const fraction = between(0, 1);
const tilt = between(-0.5, 0.5);
const amplitude = between(0, 0.45);
const ticks = wholeBetween(100, 700);
const trait = wholeBetween(-1000, 1000);

const gestureSchema = z.strictObject({
  kind: z.enum(['gather', 'unfurl', 'glide', 'hover']),
  strength: fraction,
  ticks: z
    .tuple([ticks, ticks, ticks, ticks])
    .refine(([a, b, c, d]) => a + b + c + d === 1000, 'must total 1000'),
});

/** A body's one movement. `ticks` are the thousandths of a cycle between its five keyframes. */
export type Gesture = z.infer<typeof gestureSchema>;

const bindingSchema = z.strictObject({
  node: z.string().min(1).max(64),
  path: z.array(z.union([keySchema, wholeBetween(0, QDL_LIMITS.collectionEntries - 1)])).max(8),
});

/** Where a lens reads a number: a node, and keys or indexes into its value. */
export type LensBinding = z.infer<typeof bindingSchema>;

/** The shape of a {@link Lens}. */
export const lensSchema = z
  .strictObject({
    kind: z.literal('scalar'),
    id: z.string().min(1).max(64),
    label: z.string().min(1).max(80),
    unit: z.string().max(24),
    domain: z
      .tuple([z.number(), z.number()])
      .refine(([low, high]) => low < high && high - low < Infinity, 'must rise by a finite amount'),
    threshold: z.number().optional(),
    bindings: z.array(bindingSchema).min(1).max(64),
  })
  .refine(({ domain: [low, high], threshold = low }) => low <= threshold && threshold <= high, {
    path: ['threshold'],
    error: 'must be inside the domain',
  });

/** A scale on which numbers from a run are shown. */
export type Lens = z.infer<typeof lensSchema>;

const chromaSchema = z.strictObject({
  model: z.literal('material-territories'),
  palette: z.literal('roles-1'),
  strength: fraction,
  lens: lensSchema.optional(),
});

/** How strongly each node's tissue takes the colour of its role. */
export type Chroma = z.infer<typeof chromaSchema>;

/** The shape of {@link Traits}. */
export const traitsSchema = z.strictObject({
  elongation: trait,
  spread: trait,
  curvature: trait,
  gestureGain: trait,
  tempo: trait,
  pigmentGain: trait,
});

/** The six inherited traits, each a whole number from -1000 to 1000. */
export type Traits = z.infer<typeof traitsSchema>;

const hereditySchema = z.strictObject({
  model: z.literal('bounded-traits-experimental'),
  parents: z.tuple([hashSchema, hashSchema]),
  seedDigest: hashSchema,
  nonce: uint32Schema,
  traits: traitsSchema,
});

/** What a bred program records of its parents. */
export type Heredity = z.infer<typeof hereditySchema>;

const rhythmSchema = z.strictObject({
  model: z.literal('coupled-harmonic'),
  mode: z.enum(['periodic', 'quasiperiodic']),
  rate: between(0.25, 2),
  breath: between(0, 0.18),
  wave: between(0, 0.18),
  waveNumber: between(0, 4),
  lag: between(0, 2),
  asymmetry: between(0, 0.8),
  overtone: between(0, 0.35),
});

/** The shape of a {@link Design}. The compiler also checks the nodes that it names. */
export const designSchema = z.strictObject({
  qdl: z.literal(1),
  family: z.enum([
    'filament',
    'jelly',
    'moth',
    'coral',
    'ribbon',
    'nautilus',
    'seed',
    'torus',
    'comet',
    'bloom',
  ]),
  organ: z.strictObject({
    model: z.literal('rosette'),
    baseRadius: between(0.01, 0.08),
    degreeGain: between(0, 0.006),
    literalGain: between(0, 0.003),
    amplitudes: z.tuple([amplitude, amplitude]),
  }),
  filament: z.strictObject({
    model: z.literal('pinned-sine'),
    bend: between(0, 0.08),
    frequencyGain: between(0, 0.2),
    ripple: between(0, 0.3),
  }),
  motion: z.strictObject({
    clock: z.literal('separate'),
    reducedMotion: z.literal('freeze'),
    phaseRate: between(0, 0.05),
    rhythm: rhythmSchema.optional(),
    gesture: gestureSchema,
  }),
  ink: z
    .strictObject({
      ghostAlpha: fraction,
      secondaryAlpha: fraction,
      ridgeAlpha: fraction,
      neutral: z.string().regex(/^#[0-9a-f]{6}$/, 'must be #rrggbb in lower case'),
    })
    .refine(
      (ink) => ink.ghostAlpha < ink.secondaryAlpha && ink.secondaryAlpha < ink.ridgeAlpha,
      'needs ghostAlpha < secondaryAlpha < ridgeAlpha',
    ),
  surface: z.strictObject({
    model: z.literal('folded-ribbon'),
    ribbons: wholeBetween(8, 36),
    crests: wholeBetween(3, 6),
    folds: wholeBetween(2, 9),
    samples: wholeBetween(4000, 24_000),
    spread: between(0.02, 0.24),
    taper: between(0.4, 2.5),
    asymmetry: between(0, 0.35),
    depth: between(0, 0.35),
    twist: between(0, 3),
    phaseLag: between(0, 2),
  }),
  light: z.strictObject({
    model: z.literal('density-crest'),
    recessAlpha: between(0.015, 0.12),
    crestAlpha: between(0.16, 0.65),
    depthContrast: between(0, 0.8),
  }),
  composition: z.strictObject({
    occupancy: between(0.6, 0.84),
    lean: tilt,
    yaw: tilt,
    pitch: tilt,
    focus: between(0.15, 0.8),
  }),
  anatomy: anatomySchema,
  chroma: chromaSchema.optional(),
  heredity: hereditySchema.optional(),
});

/** How a program looks and moves. It is part of the source, and so of the id. */
export type Design = z.infer<typeof designSchema>;
