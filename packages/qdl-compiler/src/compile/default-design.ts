import type { Design, Lens, TaskGraph } from '@counterfoil/schemas';
import { growAnatomy } from '../body/grow-anatomy.js';

/** The design that compiling writes: a body grown from the graph and the seed, in the house style. */
export function defaultDesign(graph: TaskGraph, seed: number, lens?: Lens): Design {
  const { anatomy, gesture } = growAnatomy(graph, seed);
  return {
    qdl: 1,
    family: 'filament',
    organ: {
      model: 'rosette',
      baseRadius: 0.03,
      degreeGain: 0.004,
      literalGain: 0.001,
      amplitudes: [0.2, 0.13],
    },
    filament: { model: 'pinned-sine', bend: 0.04, frequencyGain: 0.07, ripple: 0.16 },
    motion: {
      clock: 'separate',
      reducedMotion: 'freeze',
      phaseRate: 0.038,
      rhythm: {
        model: 'coupled-harmonic',
        mode: 'periodic',
        rate: 1,
        breath: 0.06,
        wave: 0.055,
        waveNumber: 1.6,
        lag: 0.9,
        asymmetry: 0.28,
        overtone: 0.17,
      },
      gesture,
    },
    ink: { ghostAlpha: 0.09, secondaryAlpha: 0.42, ridgeAlpha: 0.88, neutral: '#f0f1eb' },
    surface: {
      model: 'folded-ribbon',
      ribbons: 28,
      crests: 4,
      folds: 7,
      samples: 24_000,
      spread: 0.16,
      taper: 0.65,
      asymmetry: 0.25,
      depth: 0.28,
      twist: 1.9,
      phaseLag: 1.4,
    },
    light: { model: 'density-crest', recessAlpha: 0.045, crestAlpha: 0.58, depthContrast: 0.65 },
    composition: { occupancy: 0.76, lean: -0.12, yaw: 0.3, pitch: 0.12, focus: 0.38 },
    chroma: {
      model: 'material-territories',
      palette: 'roles-1',
      strength: 0.85,
      ...(lens && { lens }),
    },
    anatomy,
  };
}
