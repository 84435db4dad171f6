import { territoryAt, type Part } from './rig.js';
import { axisAt, normalLength, radiusAt, sideAt, TAU, type Oriented, type Spine } from './shape.js';

/** A piece of surface with one owner: a territory's side, or a spine's cap. */
export interface Patch {
  readonly component: string;
  readonly owner: number;
  readonly area: number;
  /** The largest area per unit of s and t that was found on the patch. */
  readonly peak: number;
  /** Maps the unit square onto the patch. The normal's length is the area per unit there. */
  readonly at: (s: number, t: number) => Oriented;
}

/** Cells along each side of the grid that measures a patch. */
const GRID = 12;

/** The patches that tile a part's whole surface. */
export function patchesOf(part: Part): Patch[] {
  const { component, territories } = part;
  const patches = territories.map(({ owner, from, to }) =>
    measure(component.id, owner, to - from, (s, t) => sideAt(component, from + (to - from) * s, t)),
  );
  if (component.kind === 'spine') {
    for (const u of [0, 1]) {
      patches.push(measure(component.id, territoryAt(part, u).owner, 1, capOf(component, u)));
    }
  }
  return patches;
}

function capOf(spine: Spine, u: number): Patch['at'] {
  const radius = radiusAt(spine, u);
  const { x, y, z } = axisAt(spine, u);
  const ny = (2 * u - 1) * Math.PI * radius * radius;
  return (s, t) => {
    const reach = radius * Math.sqrt(s);
    return {
      x: x + reach * Math.cos(TAU * t),
      y,
      z: z + reach * Math.sin(TAU * t),
      nx: 0,
      ny,
      nz: 0,
    };
  };
}

function measure(component: string, owner: number, width: number, at: Patch['at']): Patch {
  let total = 0;
  let peak = 0;
  for (let row = 0.5; row < GRID; row++) {
    for (let column = 0.5; column < GRID; column++) {
      const density = normalLength(at(row / GRID, column / GRID));
      total += density;
      peak = Math.max(peak, density);
    }
  }
  return { component, owner, area: (width * total) / (GRID * GRID), peak, at };
}
