import type { Component } from '@counterfoil/schemas';

/** One turn, in radians. */
export const TAU = 2 * Math.PI;

/** A position in a body, or in one of its components. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** A position on a surface, with the outward normal there. */
export interface Oriented extends Vector {
  nx: number;
  ny: number;
  nz: number;
}

/**
 * The side of a component at (u, v), in the component's own axes. The normal's length is the
 * surface's area per unit of u and v, which is never 0, even at a chamber's poles.
 */
export function sideAt(component: Component, u: number, v: number): Oriented {
  const cos = Math.cos(TAU * v);
  const sin = Math.sin(TAU * v);
  if (component.kind === 'chamber') {
    const [a, b, c] = component.axes;
    const q = 2 * Math.sqrt(u * (1 - u));
    return {
      x: a * q * cos,
      y: 2 * b * u,
      z: c * q * sin,
      nx: 2 * TAU * b * c * q * cos,
      ny: 2 * TAU * a * c * (2 * u - 1),
      nz: 2 * TAU * a * b * q * sin,
    };
  }
  const { length, radii, bend } = component;
  const { x, y, z } = axisAt(component, u);
  const radius = radiusAt(component, u);
  const slope = length * Math.PI * Math.cos(Math.PI * u);
  const flare = slope * (bend[0] * cos + bend[1] * sin) + radii[1] - radii[0];
  return {
    x: x + radius * cos,
    y,
    z: z + radius * sin,
    nx: TAU * radius * length * cos,
    ny: -TAU * radius * flare,
    nz: TAU * radius * length * sin,
  };
}

/** A component that is a bent, tapering tube. */
export type Spine = Extract<Component, { kind: 'spine' }>;

/** A component that is an ellipsoid. */
export type Chamber = Extract<Component, { kind: 'chamber' }>;

/** The centre of a spine's cross-section at u. */
export function axisAt({ length, bend }: Spine, u: number): Vector {
  const bow = length * Math.sin(Math.PI * u);
  return { x: bend[0] * bow, y: length * u, z: bend[1] * bow };
}

/** The radius of a spine's cross-section at u. */
export function radiusAt({ radii }: Spine, u: number): number {
  return radii[0] + (radii[1] - radii[0]) * u;
}

/** The length of a point's normal. */
export function normalLength({ nx, ny, nz }: Oriented): number {
  return Math.sqrt(nx * nx + ny * ny + nz * nz);
}
