import type { Gesture } from '@counterfoil/schemas';
import { TAU } from './shape.js';

/** What a gesture does to a body: the logarithm of its stretch, its lean, and how far it opens. */
export type Posture = readonly [stretch: number, lean: number, opening: number];

const REST: Posture = [0, 0, 0];

const KEYFRAMES: Record<Gesture['kind'], readonly [Posture, Posture]> = {
  gather: [
    [-0.06, -0.03, -0.06],
    [0.09, 0.04, 0.08],
  ],
  unfurl: [
    [-0.03, 0.02, -0.07],
    [0.06, -0.02, 0.1],
  ],
  glide: [
    [-0.025, -0.06, -0.03],
    [0.04, 0.08, 0.05],
  ],
  hover: [
    [-0.025, 0.02, -0.02],
    [0.025, -0.02, 0.02],
  ],
};

const TICKS_PER_CYCLE = 1000;

/** The posture at `phase`, in radians. */
export function postureAt({ kind, strength, ticks }: Gesture, phase: number): Posture {
  const keyframes = [REST, ...KEYFRAMES[kind]];
  let tick = ((((phase % TAU) + TAU) % TAU) / TAU) * TICKS_PER_CYCLE;
  for (const [index, span] of ticks.entries()) {
    if (tick < span) {
      const z = tick / span;
      const eased = z * z * z * (z * (6 * z - 15) + 10);
      const from = keyframes[index] ?? REST;
      const to = keyframes[index + 1] ?? REST;
      const mix = (i: 0 | 1 | 2): number => strength * (from[i] + (to[i] - from[i]) * eased);
      return [mix(0), mix(1), mix(2)];
    }
    tick -= span;
  }
  return REST;
}
