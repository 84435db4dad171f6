import { expect, test } from 'vitest';
import { surfacePoint } from '../../src/geometry/surface-point.js';
import { CONE, grown, refusalOf, single, SPHERE } from './bodies.js';

const at = (artifact, query) =>
  surfacePoint(artifact, { component: 'only', u: 0.5, v: 0, phase: 0, ...query });
const close = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 12)]),
  );

test('a chamber at rest is an ellipsoid that stands on its origin, with normals at its poles', () => {
  expect(at(single(SPHERE), {})).toMatchObject(close({ x: 0.2, y: 0.2, z: 0, nx: 1, ny: 0 }));
  expect(at(single(SPHERE), { u: 0 })).toMatchObject(close({ y: 0, ny: -1 }));
  expect(at(single(SPHERE), { u: 1 })).toMatchObject(close({ y: 0.4, ny: 1 }));
});

test('the end of a spine is on its side, not its cap', () => {
  expect(at(single(CONE), { u: 1 })).toMatchObject(
    close({ x: 0.04, y: 1, nx: 1 / Math.hypot(1, 0.12) }),
  );
});

test('territories are half-open, and the last is closed', () => {
  expect([0, 0.499, 0.5, 1].map((u) => at(single(CONE), { u }).node)).toEqual([
    'n0',
    'n0',
    'n1',
    'n1',
  ]);
});

test('a gesture reaches its keyframe, and repeats each cycle in both directions', () => {
  const artifact = single(SPHERE);
  artifact.design.motion.gesture = { kind: 'gather', strength: 1, ticks: [250, 250, 250, 250] };
  const height = 0.4 * Math.exp(0.09);
  for (const phase of [Math.PI, 3 * Math.PI, -Math.PI]) {
    expect(at(artifact, { u: 1, phase })).toMatchObject(
      close({ x: -height * Math.sin(0.04), y: height * Math.cos(0.04) }),
    );
  }
});

test('on a posed body, normals have unit length and are square to the surface', () => {
  for (let seed = 0; seed < 12; seed++) {
    const artifact = grown(seed);
    for (const { id: component } of artifact.design.anatomy.components) {
      const point = (du, dv) => at(artifact, { component, u: 0.3 + du, v: 0.6 + dv, phase: 2.5 });
      const { nx, ny, nz } = point(0, 0);
      expect(Math.hypot(nx, ny, nz)).toBeCloseTo(1, 12);
      for (const [du, dv] of [
        [1e-6, 0],
        [0, 1e-6],
      ]) {
        const [a, b] = [point(du, dv), point(-du, -dv)];
        expect(((a.x - b.x) * nx + (a.y - b.y) * ny + (a.z - b.z) * nz) / 2e-6).toBeCloseTo(0, 7);
      }
    }
  }
});

test.each([
  [{ component: 'fin' }, '$.component'],
  [{ u: 1.01 }, '$.u'],
  [{ v: NaN }, '$.v'],
  [{ u: '0.5' }, '$.u'],
  [{ phase: 1e9 + 1 }, '$.phase'],
])('%o is refused', (query, path) => {
  expect(refusalOf(() => at(single(SPHERE), query))).toEqual({ code: 'invalid-input', path });
});
