import { expect, test } from 'vitest';
import { lensColor, phaseAt, Portrait } from '../../src/render/index.js';
import { CONE, grown, refusalOf, single } from '../geometry/bodies.js';

const SIZE = { width: 400, height: 300 };
const pointsOf = ({ layers }) =>
  layers.flatMap(({ marks }) => marks.flatMap(({ lines }) => lines.flat()));

test('every body fills its picture and stays inside it through a cycle', () => {
  for (let seed = 0; seed < 60; seed++) {
    const portrait = new Portrait(grown(seed), SIZE);
    for (const phase of [0, 1.3, 2.6, 3.9, 5.2]) {
      const points = pointsOf(portrait.scene({ phase }));
      const reach = points.reduce(
        (most, { x, y }) => Math.max(most, Math.abs(x / 200 - 1), Math.abs(y / 150 - 1)),
        0,
      );
      expect(reach, `seed ${seed}`).toBeGreaterThan(0.7);
      expect(reach, `seed ${seed}`).toBeLessThan(1);
    }
  }
});

test('a moving body keeps its lines, so nothing flickers', () => {
  for (let seed = 0; seed < 30; seed++) {
    const portrait = new Portrait(grown(seed), SIZE);
    const [still, moved] = [0, 3].map((phase) => pointsOf(portrait.scene({ phase })));
    expect(moved.length).toBe(still.length);
    expect(moved[5]).not.toEqual(still[5]);
  }
});

test('a body seen end on or edge on is still finite', () => {
  const portrait = new Portrait(single(CONE), SIZE);
  for (const view of [
    { yaw: 0, pitch: Math.PI / 2 },
    { yaw: Math.PI / 2, pitch: 0 },
  ]) {
    expect(JSON.stringify(portrait.scene(view))).not.toContain('null');
  }
});

test('a thumbnail has a fraction of the points', () => {
  const count = (side) =>
    pointsOf(new Portrait(grown(2), { width: side, height: side }).scene()).length;
  expect(count(48)).toBeLessThan(count(640) / 5);
});

test('picking finds the territory under a pixel, and nothing on the ground', () => {
  const portrait = new Portrait(single({ kind: 'chamber', axes: [0.2, 0.2, 0.1] }), SIZE);
  expect(
    [
      [200, 220],
      [200, 80],
      [5, 5],
    ].map(([x, y]) => portrait.pick(x, y)),
  ).toEqual(['n0', 'n1', undefined]);
});

test("a feather's barbs can be picked as well as its shaft", () => {
  const portrait = new Portrait(single({ ...CONE, radii: [0.05, 0.05] }), SIZE);
  expect(portrait.pick(215, 200)).toBe('n0');
});

test('every node of a grown body can be picked', () => {
  for (let seed = 0; seed < 8; seed++) {
    const portrait = new Portrait(grown(seed, ['map', 'sum', 'compare']), SIZE);
    const probes = portrait.scene({ phase: 1 }).glows;
    const picked = new Set(probes.map(({ x, y }) => portrait.pick(x, y, { phase: 1 })));
    expect(picked, `seed ${seed}`).toEqual(new Set(['n0', 'n1', 'n2', 'n3']));
  }
});

test('selecting a node dims the others, and an unknown node changes nothing', () => {
  const portrait = new Portrait(single(CONE), SIZE);
  const alphas = (view) => portrait.scene(view).layers[0].stops.map(({ alpha }) => alpha);
  expect(alphas({ selected: 'n1' })).toEqual([0.3, 0.3, 1, 1]);
  expect(alphas({ selected: 'absent' })).toEqual([1, 1, 1, 1]);
});

test('in a graph of 64 nodes, any selected node has a light of its own', () => {
  const portrait = new Portrait(grown(5, Array(63).fill('sum')), SIZE);
  const unlit = portrait.scene().glows.length;
  for (let node = 0; node < 64; node++) {
    expect(portrait.scene({ selected: `n${node}` }).glows.length).toBeGreaterThan(unlit);
  }
});

test('each state of a lens has its own colour on the body', () => {
  const portrait = new Portrait(single(CONE), SIZE);
  const readings = [
    ...['missing', 'stale', 'invalid', 'underflow', 'overflow'].map((status) => ({ status })),
    ...[0, 1].map((position) => ({ status: 'valid', position })),
  ];
  const drawn = readings.map(
    (reading) => portrait.scene({ lens: [{ node: 'n0', ...reading }] }).layers[0].stops,
  );
  expect(new Set(drawn.map((stops) => stops[0].color)).size).toBe(7);
  expect(new Set(drawn.map((stops) => stops.at(-1).color)).size).toBe(1);
  expect(new Set(readings.map(lensColor)).size).toBe(7);
});

test('the phase advances by phaseRate 24 times a second', () => {
  expect(phaseAt(grown(0).design, 10)).toBeCloseTo(9.12, 12);
});

test.each([
  [{ width: 0 }, {}, '$.width'],
  [{ height: '300"' }, {}, '$.height'],
  [{}, { yaw: NaN }, '$.yaw'],
  [{}, { phase: Infinity }, '$.phase'],
])('size %o with view %o is refused', (size, view, path) => {
  expect(refusalOf(() => new Portrait(grown(0), { ...SIZE, ...size }).scene(view))).toEqual({
    code: 'invalid-input',
    path,
  });
});
