import { expect, test } from 'vitest';
import { Runtime } from '../../src/index.js';
import { admissionOf, BUDGET, candidateFor, codeOf, inputFor, meanOf } from './programs.js';

const NAMES = ['elongation', 'spread', 'curvature', 'gestureGain', 'tempo', 'pigmentGain'];
const BODY = { kind: 'body', base: 0 };
const NONCES = Array.from({ length: 24 }, (_, index) => 100 + index);
const all = (value) => Object.fromEntries(NAMES.map((name) => [name, value]));

const runtime = new Runtime();
const founders = [runtime.compile(meanOf()), runtime.compile(BUDGET)];
const designOf = (parents, rest) =>
  candidateFor(runtime, inputFor(parents, BODY, rest)).child.design;
const withTraits = (traits) => ({ style: { mutation: 'none', traits } });

function parentWith(value) {
  const input = inputFor(founders, BODY, withTraits(all(value)));
  return runtime.inspect(
    runtime.offspringAdmit(admissionOf(runtime, input, `all ${value}`)).artifactId,
  );
}

test("a child's design names its parents by the hashes of their sources", () => {
  expect(designOf(founders, { nonce: 9 }).heredity).toEqual({
    model: 'bounded-traits-experimental',
    parents: founders.map(({ id }) => id.slice(3)),
    seedDigest: expect.stringMatching(/^[0-9a-f]{64}$/),
    nonce: 9,
    traits: all(expect.any(Number)),
  });
});

test("each trait is one parent's or their midpoint, and all three are drawn", () => {
  const parents = [parentWith(-400), parentWith(800)];
  const drawn = NONCES.map((nonce) => designOf(parents, { nonce }).heredity.traits);
  for (const name of NAMES) {
    expect(new Set(drawn.map((traits) => traits[name]))).toEqual(new Set([-400, 200, 800]));
  }
});

test('a parent without heredity is measured from its body', () => {
  const [founder] = founders;
  const { traits } = designOf([founder, founder], {}).heredity;
  expect(traits).toMatchObject({ tempo: 0, pigmentGain: 0 });
  expect(0.65 + traits.gestureGain / 10_000).toBeCloseTo(founder.design.motion.gesture.strength, 4);
  expect(designOf([founders[1], founders[1]], {}).heredity.traits.elongation).not.toBe(
    traits.elongation,
  );
});

test.each([0, 1000, -1000])('gentle moves exactly two traits by 1 to 80, from %i', (value) => {
  const parent = parentWith(value);
  for (const nonce of NONCES) {
    const { traits } = designOf([parent, parent], {
      nonce,
      style: { mutation: 'gentle' },
    }).heredity;
    const moves = Object.values(traits).map((trait) => Math.abs(trait - value));
    expect(moves.filter((move) => move > 0)).toHaveLength(2);
    expect(Math.max(...moves)).toBeLessThanOrEqual(80);
  }
});

test.each([1000, -1000, 333])(
  'traits of %i shape the body by the stated gains, within its ranges',
  (value) => {
    const g = value / 1000;
    const clamped = (number, low, high) => expect.closeTo(Math.min(high, Math.max(low, number)), 5);
    for (const nonce of NONCES.slice(0, 8)) {
      const plain = designOf(founders, { nonce, ...withTraits(all(0)) });
      const shaped = designOf(founders, { nonce, ...withTraits(all(value)) });
      expect(shaped.motion.gesture.strength).toBeCloseTo(0.65 + 0.1 * g, 6);
      expect(shaped.motion.phaseRate).toBeCloseTo(0.038 + 0.007 * g, 6);
      expect(shaped.chroma.strength).toBeCloseTo(0.85 + 0.1 * g, 6);
      const [long, wide] = [1 + 0.12 * g, 1 + 0.1 * g];
      expect(shaped.anatomy.components).toEqual(
        plain.anatomy.components.map((part) =>
          part.kind === 'chamber'
            ? {
                ...part,
                axes: part.axes.map((axis, at) =>
                  clamped(axis * (at === 1 ? long : wide), 0.04, 0.35),
                ),
              }
            : {
                ...part,
                length: clamped(part.length * long, 0.12, 1.2),
                radii: part.radii.map((radius) => clamped(radius * wide, 0.015, 0.16)),
                bend: [clamped(part.bend[0] + 0.025 * g, -0.2, 0.2), part.bend[1]],
              },
        ),
      );
      expect(JSON.stringify(shaped.anatomy.components)).not.toMatch(/\.\d{7}/);
    }
  },
);

test.each([
  ['with gentle mutation', { mutation: 'gentle', traits: all(0) }],
  ['with one missing', { mutation: 'none', traits: { elongation: 0 } }],
  ['out of range', { mutation: 'none', traits: all(1001) }],
  ['that are not whole', { mutation: 'none', traits: all(0.5) }],
])('explicit traits %s are refused', (_, style) => {
  expect(codeOf(() => runtime.offspringPreview(inputFor(founders, BODY, { style })))).toBe(
    'invalid-input',
  );
});
