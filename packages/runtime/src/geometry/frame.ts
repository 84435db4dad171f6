import type { Role } from '@counterfoil/schemas';
import type { Oriented } from './shape.js';

/** A body at one phase, as plain JSON that shares nothing with the runtime. */
export interface Frame {
  /** x, y, z and alpha for each sample. */
  points: number[];
  /** The outward unit normal of each sample, three numbers each. */
  normals: number[];
  /** The index of each sample's node in `nodeIds`. */
  owners: number[];
  ridges: Ridge[];
  nodeIds: string[];
  nodeRoles: Role[];
  /** `#rrggbb` for each node. These show roles, never results. */
  nodeColors: string[];
}

/** A line of 301 points on the surface. The first ridge of a frame is the primary one. */
export interface Ridge {
  line: (Oriented & { owner: number })[];
  primary: boolean;
}

/** Arrays that a renderer owns and reuses. The length of `owners` is the budget. */
export interface FrameBuffers {
  /** Four numbers a sample. */
  readonly points: Float32Array | Float64Array;
  /** Three numbers a sample. */
  readonly normals: Float32Array | Float64Array;
  readonly owners: Uint8Array | Uint16Array | Uint32Array;
}
