import type { Patch } from './patches.js';
import { orient, type Pose } from './pose.js';
import { normalLength } from './shape.js';

/** Where a budget of samples lies on a body at rest. It is the same at every phase. */
export interface Tissue {
  /** Runs of x, y, z, nx, ny, nz, each in its component's axes. */
  readonly rest: Float64Array;
  readonly owners: readonly number[];
  /** The samples from `start` up to `end` lie on `component`. */
  readonly runs: readonly { component: string; start: number; end: number }[];
}

/** Numbers written by index: a plain array or a typed one. */
type Writable = Record<number, number>;

const SAMPLE_ALPHA = 0.18;

/** What a patch gets however small it is, so that every node has tissue. */
const MIN_PATCH_SAMPLES = 1;

/** Lets the density between a patch's measured points pass its measured peak. */
const PEAK_MARGIN = 1.15;

// Powers of 1/φ, where φ⁴ = φ + 1: their multiples fill the unit cube evenly.
const STEP_S = 0.8191725133961645;
const STEP_T = 0.6710436067037893;
const STEP_KEEP = 0.5497004779019703;

/** Spreads exactly `budget` samples over `patches`, by area. */
export function layTissue(patches: readonly Patch[], budget: number): Tissue {
  const totalArea = patches.reduce((sum, { area }) => sum + area, 0);
  const shared = budget - MIN_PATCH_SAMPLES * patches.length;
  const rest = new Float64Array(6 * budget);
  const owners: number[] = [];
  let areaSoFar = 0;
  const runs = patches.map((patch, index) => {
    // Rounding the running total, and not each share, makes the shares add up to the budget.
    areaSoFar += patch.area;
    const start = owners.length;
    const end = MIN_PATCH_SAMPLES * (index + 1) + Math.round((shared * areaSoFar) / totalArea);
    scatter(patch, rest.subarray(6 * start, 6 * end));
    while (owners.length < end) owners.push(patch.owner);
    return { component: patch.component, start, end };
  });
  return { rest, owners, runs };
}

/** Rejection sampling: an even sequence over the square, thinned where the surface is pinched. */
function scatter({ at, peak }: Patch, rest: Float64Array): void {
  for (let draw = 1, i = 0; i < rest.length; draw++) {
    const point = at(fraction(draw * STEP_S), fraction(draw * STEP_T));
    if (fraction(draw * STEP_KEEP) * peak * PEAK_MARGIN > normalLength(point)) continue;
    rest[i++] = point.x;
    rest[i++] = point.y;
    rest[i++] = point.z;
    rest[i++] = point.nx;
    rest[i++] = point.ny;
    rest[i++] = point.nz;
  }
}

function fraction(value: number): number {
  return value - Math.floor(value);
}

/** Writes each posed sample: x, y, z and alpha to `points`, and its unit normal to `normals`. */
export function poseTissue(
  { rest, runs }: Tissue,
  poseOf: (component: string) => Pose,
  points: Writable,
  normals: Writable,
): void {
  for (const { component, start, end } of runs) {
    poseRun(poseOf(component), rest, start, end, points, normals);
  }
}

// The hot loop of a frame. It is a small function so that engines inline `orient` and allocate nothing.
function poseRun(
  pose: Pose,
  rest: Float64Array,
  start: number,
  end: number,
  points: Writable,
  normals: Writable,
): void {
  for (let i = start; i < end; i++) {
    const { x, y, z, nx, ny, nz } = orient(pose, {
      x: rest[6 * i] ?? 0,
      y: rest[6 * i + 1] ?? 0,
      z: rest[6 * i + 2] ?? 0,
      nx: rest[6 * i + 3] ?? 0,
      ny: rest[6 * i + 4] ?? 0,
      nz: rest[6 * i + 5] ?? 0,
    });
    points[4 * i] = x;
    points[4 * i + 1] = y;
    points[4 * i + 2] = z;
    points[4 * i + 3] = SAMPLE_ALPHA;
    normals[3 * i] = nx;
    normals[3 * i + 1] = ny;
    normals[3 * i + 2] = nz;
  }
}
