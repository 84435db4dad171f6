import type { Ridge } from './frame.js';
import { orient, type Pose } from './pose.js';
import { territoryAt, type Part } from './rig.js';
import { sideAt, type Oriented } from './shape.js';

/** A ridge on a body at rest. */
export interface Crest {
  readonly component: string;
  readonly line: readonly { readonly point: Oriented; readonly owner: number }[];
}

const RIDGE_POINTS = 301;

/** The turns that a ridge makes round its component, from base to tip. */
const WINDING = 0.2;

/** `count` crests, each from base to tip of one part: the longest parts first, then round again. */
export function layCrests(parts: readonly Part[], count: number): Crest[] {
  const longestFirst = parts.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const chosen = Array.from({ length: count }, () => longestFirst)
    .flat()
    .slice(0, count);
  return chosen.map((part, crest) => ({
    component: part.component.id,
    line: Array.from({ length: RIDGE_POINTS }, (_, index) => {
      const u = index / (RIDGE_POINTS - 1);
      const v = 0.25 + crest / count + WINDING * (u - 0.5);
      return { point: sideAt(part.component, u, v), owner: territoryAt(part, u).owner };
    }),
  }));
}

/** A crest on the posed body. */
export function poseCrest({ line }: Crest, pose: Pose): Ridge['line'] {
  return line.map(({ point, owner }) => {
    const { x, y, z, nx, ny, nz } = orient(pose, point);
    return { x, y, z, nx, ny, nz, owner };
  });
}

function lengthOf({ component }: Part): number {
  return component.kind === 'spine' ? component.length : 2 * component.axes[1];
}
