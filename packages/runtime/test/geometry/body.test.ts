import { expect, test } from 'vitest';
import { Body } from '../../src/geometry/body.js';
import { CONE, grown, refusalOf, single, SPHERE } from './bodies.js';

const samplesOf = ({ points, normals, owners }) =>
  owners.map((owner, i) => {
    const [x, y, z, alpha] = points.slice(4 * i, 4 * i + 4);
    const [nx, ny, nz] = normals.slice(3 * i, 3 * i + 3);
    return { x, y, z, alpha, nx, ny, nz, owner };
  });
const shareOf = (samples, holds) => samples.filter(holds).length / samples.length;

test('a frame is plain JSON with 12,000 samples and three ridges of 301 points', () => {
  const frame = new Body(grown(1, ['sum', 'compare', 'action', 'report'])).frame(1);
  expect([frame.points.length, frame.normals.length, frame.owners.length]).toEqual([
    48_000, 36_000, 12_000,
  ]);
  expect(frame.ridges.map(({ line, primary }) => [line.length, primary])).toEqual([
    [301, true],
    [301, false],
    [301, false],
  ]);
  expect(frame.nodeIds).toEqual(['n0', 'n1', 'n2', 'n3', 'n4']);
  expect(frame.nodeRoles).toEqual(['input', 'process', 'decision', 'action', 'report']);
  expect(
    shareOf(
      samplesOf(frame),
      ({ alpha, nx, ny, nz }) => alpha === 0.18 && Math.abs(Math.hypot(nx, ny, nz) - 1) < 1e-12,
    ),
  ).toBe(1);
  const atRest = new Body(single(CONE)).frame(0, { budget: 4000 });
  expect(JSON.parse(JSON.stringify(atRest))).toStrictEqual(atRest);
});

test('samples and ridges lie on the surface, face outwards and know their owner', () => {
  const frame = new Body(single(SPHERE, 0.25)).frame(0, { crests: 4 });
  const points = [...samplesOf(frame), ...frame.ridges.flatMap(({ line }) => line)];
  expect(
    shareOf(
      points,
      ({ x, y, z, nx, ny, nz }) =>
        Math.hypot(x - 0.2 * nx, y - 0.2 - 0.2 * ny, z - 0.2 * nz) < 1e-12,
    ),
  ).toBe(1);
  expect(shareOf(points, ({ y, owner }) => owner === (y < 0.1 ? 0 : 1))).toBe(1);
  expect(new Set(frame.ridges.map(({ line }) => line[150].x + line[150].z / 2)).size).toBe(4);
});

test('samples spread by area over a cone and its caps', () => {
  const samples = samplesOf(new Body(single(CONE)).frame(0));
  const slant = Math.hypot(1, 0.12);
  const total = 0.2 * slant + 0.16 ** 2 + 0.04 ** 2;
  expect(shareOf(samples, ({ ny }) => ny < -0.999)).toBeCloseTo(0.16 ** 2 / total, 2);
  expect(shareOf(samples, ({ ny }) => ny > 0.999)).toBeCloseTo(0.04 ** 2 / total, 3);
  expect(shareOf(samples, ({ y }) => y > 0 && y < 0.25)).toBeCloseTo(
    (0.29 * 0.25 * slant) / total,
    2,
  );
});

test('samples do not crowd at the rim of a flat chamber', () => {
  const samples = samplesOf(
    new Body(single({ kind: 'chamber', axes: [0.35, 0.35, 0.04] })).frame(0),
  );
  // The two faces within half the radius, over the area of the whole oblate spheroid.
  const e = Math.sqrt(1 - (0.04 / 0.35) ** 2);
  const expected = 0.25 / (1 + ((1 - e * e) / e) * Math.atanh(e));
  expect(shareOf(samples, ({ x, y }) => Math.hypot(x, y - 0.35) < 0.175)).toBeCloseTo(expected, 2);
});

test('every node gets samples, however little it owns', () => {
  expect(new Set(new Body(single(SPHERE, 1e-12)).frame(0, { budget: 4000 }).owners).size).toBe(2);
  for (let seed = 0; seed < 20; seed++) {
    const { owners } = new Body(grown(seed, Array(63).fill('sum'))).frame(0, { budget: 4001 });
    expect([owners.length, new Set(owners).size]).toEqual([4001, 64]);
  }
});

test('a frame depends on its arguments alone, and at most two layouts are kept', () => {
  const artifact = grown(3);
  const body = new Body(artifact);
  const first = body.frame(2, { budget: 4000 });
  const expected = JSON.stringify(first);
  for (const list of [first.points, first.owners, first.nodeIds, first.ridges[0].line])
    list.fill(0);
  artifact.design.motion.gesture.strength = 0;
  artifact.design.anatomy.components[1].parent.angle = 1;
  expect(JSON.stringify(body.frame(2, { budget: 4000 }))).toBe(expected);
  for (const budget of [5000, 6000, 5000, 24_000]) body.frame(0, { budget, crests: 2 });
  expect(body.cachedBudgets).toEqual([5000, 24_000]);
  expect(JSON.stringify(body.frame(2, { budget: 4000 }))).toBe(expected);
});

test("filling a caller's arrays gives the numbers of the frame", () => {
  const body = new Body(grown(4));
  const buffers = {
    points: new Float32Array(16_000),
    normals: new Float32Array(12_000),
    owners: new Uint8Array(4000),
  };
  body.fill(1.5, buffers);
  const { points, normals, owners } = body.frame(1.5, { budget: 4000 });
  expect(buffers).toEqual({
    points: Float32Array.from(points),
    normals: Float32Array.from(normals),
    owners: Uint8Array.from(owners),
  });
  expect(refusalOf(() => body.fill(0, { ...buffers, normals: new Float32Array(3) }))).toEqual({
    code: 'invalid-input',
    path: '$.buffers',
  });
});

test('colours go from neutral ink to the role by chroma strength', () => {
  const artifact = grown(0, ['compare']);
  const colorsAt = (chroma) =>
    new Body({ ...artifact, design: { ...artifact.design, chroma } }).frame(0).nodeColors;
  expect(colorsAt({ strength: 1 })).toEqual(['#35d6c3', '#edc653']);
  expect(colorsAt({ strength: 0 })).toEqual(['#f0f1eb', '#f0f1eb']);
  expect(colorsAt(undefined)).toEqual(['#f0f1eb', '#f0f1eb']);
});

test.each([
  [NaN, {}, '$.phase'],
  [0, { budget: 3999 }, '$.options.budget'],
  [0, { budget: 4000.5 }, '$.options.budget'],
  [0, { crests: 5 }, '$.options.crests'],
])('phase %d with %o is refused', (phase, options, path) => {
  expect(refusalOf(() => new Body(grown(0)).frame(phase, options))).toEqual({
    code: 'invalid-input',
    path,
  });
});
