import type { Dice } from '../dice.js';
import type { Sketch } from '../sketch.js';

/** How one creature differs from others of its plan. */
export interface Build {
  readonly dice: Dice;
  /** 1 or -1: which way it faces or winds. */
  readonly hand: number;
  /** Scales whatever trails: from 0.8 to 1.3. */
  readonly reach: number;
  /** How many limbs it has, of those its plan allows: from 0 up to 1. */
  readonly plenty: number;
}

/** Draws one kind of creature: at most 16 components, 4 deep, with at most 4 children each. */
export type Plan = (sketch: Sketch, build: Build) => void;

/** Left, then right. */
export const SIDES = [1, -1] as const;

/** The turn that points back the way the parent came. */
export const BACK = Math.PI;

/** A whole number from `fewest` to `most`, by plenty. */
export function howMany({ plenty }: Build, fewest: number, most: number): number {
  return fewest + Math.floor(plenty * (most - fewest + 1));
}

/** `count` places spread evenly from -1 to 1; two or more. */
export function fan(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (2 * index) / (count - 1) - 1);
}
