import type { Vector } from '../geometry/shape.js';
import type { Point } from './scene.js';

/** The angles, in radians, from which a body is seen. */
export interface Angles {
  readonly lean: number;
  readonly yaw: number;
  readonly pitch: number;
}

/** The body's point `centre` appears at `middle`, with `scale` pixels to a unit. */
export interface Framing {
  readonly centre: Vector;
  readonly middle: Point;
  readonly scale: number;
}

/** An orthographic view. */
export interface Camera {
  readonly scale: number;
  readonly project: (point: Vector) => Point;
}

/** Turns the body by yaw, then pitch, then leans the picture. */
export function aimCamera(
  { lean, yaw, pitch }: Angles,
  { centre, middle, scale }: Framing,
): Camera {
  const [cosYaw, sinYaw] = [Math.cos(yaw), Math.sin(yaw)];
  const [cosPitch, sinPitch] = [Math.cos(pitch), Math.sin(pitch)];
  const [cosLean, sinLean] = [scale * Math.cos(lean), scale * Math.sin(lean)];
  return {
    scale,
    project({ x, y, z }) {
      const right = (x - centre.x) * cosYaw + (z - centre.z) * sinYaw;
      const near = (z - centre.z) * cosYaw - (x - centre.x) * sinYaw;
      const up = (y - centre.y) * cosPitch - near * sinPitch;
      return {
        x: middle.x + right * cosLean - up * sinLean,
        y: middle.y - right * sinLean - up * cosLean,
      };
    },
  };
}

/** The point in the body's plane z = 0 that a camera of scale 1, aimed at the origin, shows at `point`. */
export function unproject({ lean, yaw, pitch }: Angles, point: Point): Vector {
  const right = point.x * Math.cos(lean) - point.y * Math.sin(lean);
  const up = -point.x * Math.sin(lean) - point.y * Math.cos(lean);
  const x = right / Math.cos(yaw);
  return { x, y: (up - x * Math.sin(yaw) * Math.sin(pitch)) / Math.cos(pitch), z: 0 };
}
