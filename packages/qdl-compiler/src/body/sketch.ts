import type { Component } from '@counterfoil/schemas';

/** A component that others can grow from. */
export interface Limb {
  readonly id: string;
  /** The angle between a spine's chord and its ends; 0 for a chamber. */
  readonly sweep: number;
}

/** The last spine of a strand, and all of them from base to tip. */
export interface StrandTip extends Limb {
  readonly segments: readonly Limb[];
}

/** Where a component starts, and which way it sets off. Left is positive throughout. */
export interface Site {
  /** Left out for the first component only. */
  readonly on?: Limb;
  /** How far along the parent; by default at its tip. */
  readonly u?: number;
  /** From the parent's right edge (-1), over its front (0), to its left edge (1) and its back (2). */
  readonly side?: number;
  /** Radians from the parent's own direction at that place. */
  readonly turn?: number;
}

/** A smooth curve of spines. */
interface Strand extends Site {
  /** Of the whole curve. */
  readonly length: number;
  /** At the base; the tip is as thin as a spine can be, unless `tipRadius` says otherwise. */
  readonly radius?: number;
  readonly tipRadius?: number;
  /** One for each spine, from -1 to 1. A whole curl turns by 64 degrees. */
  readonly curls: readonly [number, ...number[]];
  /** Each spine's length over the one before. Below 1, a steady curl winds into a spiral. */
  readonly shrink?: number;
}

/** The half-axes of a chamber. */
export type Axes = readonly [width: number, length: number, depth: number];

/** The organ to which all hubs belong. */
export const HUB = 'hub';

const THINNEST = 0.015;
const MAX_BEND = 0.2;

/** Four joints in a row stay under the 0.35 that a path's hinges may total. */
const HINGE = 0.085;

/**
 * Collects the components of one body. Every measure is clamped to what the format allows and
 * rounded to keep the source short; a plan answers only for depth and the number of children.
 */
export class Sketch {
  /** Components by organ, in the order in which the organs first grew. Twins share an organ. */
  readonly organs = new Map<string, string[]>();
  readonly components: Component[] = [];

  readonly #plumed: boolean;

  /** In a plumed body every blade is a feather, which makes a second creature of each plan. */
  constructor(plumed: boolean) {
    this.#plumed = plumed;
  }

  /** Grows a wing, fin, leaf or petal of this half-width and half-length. */
  blade(organ: string, { width, length, ...site }: Site & { width: number; length: number }): Limb {
    if (!this.#plumed) return this.chamber(organ, { ...site, axes: [width, length, 0.04] });
    // It sets off a little wide and curls back, so that its tip is where the blade's would be.
    const turn = site.turn ?? 0;
    const side = Math.sign(wrap(turn));
    const radii = [Math.min(0.06, 0.026 + 0.22 * width), 0.021] as const;
    return this.#spine(
      organ,
      { ...site, turn: turn + 0.27 * side },
      2.3 * length,
      radii,
      -0.45 * side,
    );
  }

  /** Grows an ellipsoid. */
  chamber(organ: string, chamber: Site & { axes: Axes }): Limb {
    const id = this.#name(organ);
    const axis = (index: 0 | 1 | 2): number => fit(chamber.axes[index], 0.04, 0.35);
    this.components.push({
      id,
      kind: 'chamber',
      parent: joint(chamber, 0),
      axes: [axis(0), axis(1), axis(2)],
    });
    return { id, sweep: 0 };
  }

  /** Grows a chamber that only carries limbs, since a component bears at most four. */
  hub(site: Site, axes: Axes = [0.04, 0.04, 0.04]): Limb {
    return this.chamber(HUB, { ...site, axes });
  }

  /** Grows spines end to end, each leaving in the direction in which the last one arrived. */
  strand(organ: string, strand: Strand): StrandTip {
    const { curls, radius = THINNEST, tipRadius = THINNEST, shrink = 1 } = strand;
    const radiusAt = (index: number): number =>
      radius + ((tipRadius - radius) * index) / curls.length;
    let length = strand.length / curls.reduce((sum) => sum * shrink + 1, 0);
    let tip = this.#spine(organ, strand, length, [radius, radiusAt(1)], curls[0]);
    const segments = [tip];
    for (const curl of curls.slice(1)) {
      const index = segments.length;
      length *= shrink;
      // Sockets lie on the surface, so front and back take turns to keep the curve in its plane.
      const site = { on: tip, side: index % 2 === 1 ? 0 : 2 };
      tip = this.#spine(
        `${organ}${index}_`,
        site,
        length,
        [radiusAt(index), radiusAt(index + 1)],
        curl,
      );
      segments.push(tip);
    }
    return { ...tip, segments };
  }

  #spine(
    organ: string,
    site: Site,
    length: number,
    [base, tip]: readonly [number, number],
    curl: number,
  ): Limb {
    const bend = fit(curl * MAX_BEND, -MAX_BEND, MAX_BEND);
    const limb = { id: this.#name(organ), sweep: arctangent(Math.PI * bend) };
    this.components.push({
      id: limb.id,
      kind: 'spine',
      parent: joint(site, limb.sweep),
      length: fit(length, 0.12, 1.2),
      radii: [fit(base, THINNEST, 0.16), fit(tip, THINNEST, 0.16)],
      bend: [bend, 0],
    });
    return limb;
  }

  #name(organ: string): string {
    const twins = this.organs.get(organ) ?? [];
    const id = `${organ}${twins.length}`;
    this.organs.set(organ, [...twins, id]);
    return id;
  }
}

function joint({ on, u = 1, side = 0, turn = 0 }: Site, sweep: number): Component['parent'] {
  if (on === undefined) return null;
  const angle = wrap(on.sweep * (2 * u - 1) + turn + sweep);
  return {
    component: on.id,
    socket: { u: fit(u, 0, 1), v: fit((1 + side) / 4, 0, 1) },
    angle: fit(angle, -3.141, 3.141),
    hinge: angle < 0 ? -HINGE : HINGE,
  };
}

function wrap(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}

/** Within 0.005 for |x| ≤ 1. Engines may round `Math.atan` differently, and that would change ids. */
function arctangent(x: number): number {
  return x / (1 + 0.28 * x * x);
}

/** Clamps, and rounds to thousandths. Adding 0 turns -0 into 0. */
export function fit(value: number, low: number, high: number): number {
  return Math.round(Math.min(high, Math.max(low, value)) * 1000) / 1000 + 0;
}
