import { sha256 } from '@counterfoil/canonical-json';
import type { Component, Design, OffspringInput, Traits } from '@counterfoil/schemas';

// Traits are part of a child's source: any change to these draws or measures changes artifact ids.
const TRAIT_NAMES = [
  'elongation',
  'spread',
  'curvature',
  'gestureGain',
  'tempo',
  'pigmentGain',
] as const;
const TRAIT_LIMIT = 1000;
const MUTATED_TRAITS = 2;
const MAX_MUTATION = 80;

/** A setting of the design that a trait decides: its value at trait 0, and its rise at 1000. */
interface Dial {
  readonly base: number;
  readonly gain: number;
}
const STRENGTH: Dial = { base: 0.65, gain: 0.1 };
const PHASE_RATE: Dial = { base: 0.038, gain: 0.007 };
const CHROMA: Dial = { base: 0.85, gain: 0.1 };

// A body with these means measures 0, and one with twice as much measures 1000.
const LENGTH: Dial = { base: 0.44, gain: 0.44 };
const WIDTH: Dial = { base: 0.05, gain: 0.05 };
const BEND: Dial = { base: 0, gain: 0.2 };

/** A child's traits. Each is one parent's or their midpoint, as `seedDigest` decides. */
export function inheritTraits(
  parents: readonly [Design, Design],
  style: OffspringInput['style'],
  seedDigest: string,
): Traits {
  if (style.traits) return style.traits;
  const draw = (label: string, count: number): number =>
    Number.parseInt(sha256(`${seedDigest}/${label}`).slice(0, 8), 16) % count;
  const [traits, other] = [{ ...traitsOf(parents[0]) }, traitsOf(parents[1])];
  for (const name of TRAIT_NAMES) {
    // 0, 1 or 2 halves of the way to the other parent.
    traits[name] += Math.trunc(((other[name] - traits[name]) * draw(name, 3)) / 2);
  }
  if (style.mutation === 'none') return traits;

  const unmoved = [...TRAIT_NAMES];
  for (let turn = 0; turn < MUTATED_TRAITS; turn++) {
    for (const name of unmoved.splice(draw(`which/${turn}`, unmoved.length), 1)) {
      const step = (1 + draw(`size/${turn}`, MAX_MUTATION)) * (draw(`sign/${turn}`, 2) * 2 - 1);
      // At the edge of its range a trait moves the other way, so that it always moves.
      traits[name] += Math.abs(traits[name] + step) > TRAIT_LIMIT ? -step : step;
    }
  }
  return traits;
}

/** A freshly grown design, shaped by traits. */
export function expressTraits(design: Design, traits: Traits): Design {
  const { anatomy, motion, chroma } = design;
  const set = ({ base, gain }: Dial, trait: number): number =>
    fit(base + (gain * trait) / TRAIT_LIMIT, 0, 1);
  return {
    ...design,
    anatomy: { ...anatomy, components: anatomy.components.map((each) => reshape(each, traits)) },
    motion: {
      ...motion,
      phaseRate: set(PHASE_RATE, traits.tempo),
      gesture: { ...motion.gesture, strength: set(STRENGTH, traits.gestureGain) },
    },
    chroma: {
      ...chroma,
      model: 'material-territories',
      palette: 'roles-1',
      strength: set(CHROMA, traits.pigmentGain),
    },
  };
}

function reshape(component: Component, { elongation, spread, curvature }: Traits): Component {
  const long = 1 + (0.12 * elongation) / TRAIT_LIMIT;
  const wide = 1 + (0.1 * spread) / TRAIT_LIMIT;
  if (component.kind === 'chamber') {
    const axis = (value: number): number => fit(value, 0.04, 0.35);
    const [width, length, depth] = component.axes;
    return { ...component, axes: [axis(width * wide), axis(length * long), axis(depth * wide)] };
  }
  const radius = (value: number): number => fit(value * wide, 0.015, 0.16);
  const { length, radii, bend } = component;
  return {
    ...component,
    length: fit(length * long, 0.12, 1.2),
    radii: [radius(radii[0]), radius(radii[1])],
    bend: [fit(bend[0] + (0.025 * curvature) / TRAIT_LIMIT, -0.2, 0.2), bend[1]],
  };
}

/** A parent's recorded traits, or else those measured from its body. */
function traitsOf({ heredity, anatomy, motion, chroma }: Design): Traits {
  if (heredity) return heredity.traits;
  const read = ({ base, gain }: Dial, value: number): number =>
    Math.round(fit((value - base) / gain, -1, 1) * TRAIT_LIMIT) + 0;
  const mean = (measure: (component: Component) => number): number =>
    anatomy.components.reduce((sum, each) => sum + measure(each), 0) / anatomy.components.length;
  return {
    elongation: read(
      LENGTH,
      mean((c) => (c.kind === 'spine' ? c.length : 2 * c.axes[1])),
    ),
    spread: read(
      WIDTH,
      mean((c) => (c.kind === 'spine' ? c.radii[0] : c.axes[0])),
    ),
    curvature: read(
      BEND,
      mean((c) => (c.kind === 'spine' ? c.bend[0] : 0)),
    ),
    gestureGain: read(STRENGTH, motion.gesture.strength),
    tempo: read(PHASE_RATE, motion.phaseRate),
    pigmentGain: read(CHROMA, chroma?.strength ?? 0),
  };
}

/** Clamps, and rounds to millionths. Adding 0 turns -0 into 0. */
function fit(value: number, low: number, high: number): number {
  return Math.round(Math.min(high, Math.max(low, value)) * 1e6) / 1e6 + 0;
}
