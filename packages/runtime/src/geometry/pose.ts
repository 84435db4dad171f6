import type { Oriented, Vector } from './shape.js';

/**
 * Where a component stands in its body. Every rotation is about z, so the matrix is the block
 * [xx xy; yx yy] and the scale zz; x, y and z are the component's origin.
 */
export interface Pose extends Vector {
  xx: number;
  xy: number;
  yx: number;
  yy: number;
  zz: number;
}

/** The pose Rz(lean) · diag(e^(-σ/2), e^σ, e^(-σ/2)), which keeps volume. */
export function rootPose(stretch: number, lean: number): Pose {
  const across = Math.exp(-stretch / 2);
  const along = Math.exp(stretch);
  const cos = Math.cos(lean);
  const sin = Math.sin(lean);
  return {
    x: 0,
    y: 0,
    z: 0,
    xx: cos * across,
    xy: -sin * along,
    yx: sin * across,
    yy: cos * along,
    zz: across,
  };
}

/** The pose that starts at the parent's point `socket`, turned by `angle`. */
export function childPose(parent: Pose, socket: Vector, angle: number): Pose {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const { x, y, z } = place(parent, socket);
  return {
    x,
    y,
    z,
    xx: parent.xx * cos + parent.xy * sin,
    xy: parent.xy * cos - parent.xx * sin,
    yx: parent.yx * cos + parent.yy * sin,
    yy: parent.yy * cos - parent.yx * sin,
    zz: parent.zz,
  };
}

/** A component's point, in the body's axes. */
export function place(pose: Pose, { x, y, z }: Vector): Vector {
  return {
    x: pose.x + pose.xx * x + pose.xy * y,
    y: pose.y + pose.yx * x + pose.yy * y,
    z: pose.z + pose.zz * z,
  };
}

/** A component's surface point in the body's axes, with a unit normal. */
export function orient(pose: Pose, point: Oriented): Oriented {
  const { x, y, z } = place(pose, point);
  const nx = pose.yy * point.nx - pose.yx * point.ny;
  const ny = pose.xx * point.ny - pose.xy * point.nx;
  const nz = ((pose.xx * pose.yy - pose.xy * pose.yx) / pose.zz) * point.nz;
  // Normals follow the cofactor matrix. Adding 0 turns -0, which JSON cannot carry, into 0.
  const scale = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
  return { x, y, z, nx: nx * scale + 0, ny: ny * scale + 0, nz: nz * scale + 0 };
}
