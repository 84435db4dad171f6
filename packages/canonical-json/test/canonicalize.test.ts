import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithVectors } from '@counterfoil/test-support/vectors';
import reference from 'canonicalize';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canonicalByteLength, canonicalize, digest, sha256 } from '../src/index.js';
import { faultOf, nested } from './faults.js';

function agrees(value) {
  expect(canonicalize(value)).toBe(reference(value));
}

describeWithVectors('RFC 8785', 'rfc8785', (folder) => {
  const inputs = readdirSync(folder).filter((name) => name.endsWith('.input.json'));
  test.each(inputs)('%s gives the published bytes', (name) => {
    const value = JSON.parse(readFileSync(join(folder, name), 'utf8'));
    const expected = readFileSync(join(folder, name.replace('input', 'expected')));
    expect(canonicalize(value)).toBe(expected.toString());
    expect(digest(value)).toBe(createHash('sha256').update(expected).digest('hex'));
  });
});

describe('agrees with the canonicalize package', () => {
  test('on random JSON', () => {
    fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), agrees), {
      seed: 1,
      numRuns: 2000,
    });
  });

  test('on short decimals and their neighbours', () => {
    const decimal = fc
      .tuple(fc.bigInt(-(10n ** 17n), 10n ** 17n), fc.nat(17), fc.integer({ min: -22, max: 6 }))
      .map(([digits, drop, exponent]) => Number(`${digits / 10n ** BigInt(drop)}e${exponent}`));
    const withNeighbours = (x) => agrees([x, x * (1 + 2 ** -52), x * (1 - 2 ** -53)]);
    fc.assert(fc.property(decimal, withNeighbours), { seed: 2, numRuns: 20_000 });
    [0, -0, 1e-6, 1e-7, 999.999999999999, 1e3, 999999999.999999, 1e9, 2 ** 31].forEach(
      withNeighbours,
    );
  });

  test('on lists of long numbers, however many and whatever follows them', () => {
    for (const count of [1, 7, 8, 1023, 1024, 1025, 2048, 2500]) {
      const numbers = Array.from({ length: count }, (_, index) => Math.sin(index + 1));
      for (const rest of [[], [-0, 7], ['text', Math.PI], [[Math.E]]])
        agrees([...numbers, ...rest]);
    }
    expect(() => canonicalize([Math.PI, 1, NaN, ...Array(9).fill(0)])).toThrow(
      expect.objectContaining({ code: 'not-finite', path: '$[2]' }),
    );
  });

  test('on whole numbers of every length', () => {
    for (let digits = 0; digits <= 22; digits++) {
      for (const step of [-1, 0, 1, 12345])
        agrees({ at: 10 ** digits + step, n: step - 10 ** digits });
    }
  });

  test('on more shapes than are remembered', () => {
    agrees(Array.from({ length: 20_000 }, (_, n) => ({ id: n, [`k${n % 9000}`]: 1, a: 2 })));
  });

  test('on a shape that is met again and again', () => {
    const keys = ['', 'b', 'ab', 'abc', 'é😀', '"\n', '__proto__', '10', '9'];
    const row = (index) => Object.fromEntries(keys.map((key, at) => [key, (index + at) % 3]));
    agrees(Array.from({ length: 100 }, (_, index) => row(index)));
    for (let use = 0; use < 100; use++) {
      expect(canonicalize({ b: use, a: undefined })).toBe(`{"b":${use}}`);
      expect(() => canonicalize({ 'a\ud800': 1 })).toThrow(
        expect.objectContaining({ code: 'not-json' }),
      );
    }
  });

  test('on long text with escapes and emoji at every offset', () => {
    const unit = fc.constantFrom(
      'a',
      'word ',
      '"',
      '\\',
      '\n',
      '\0',
      '\x1f',
      '\x7f',
      '!#[]',
      'é',
      '😀',
    );
    const text = fc.tuple(fc.string({ unit, maxLength: 60, size: 'max' }), fc.nat(900));
    fc.assert(
      fc.property(text, ([part, times]) => agrees(part.repeat(times))),
      { seed: 3, numRuns: 300 },
    );
  });

  test('on more shapes than are cached', () => {
    for (let index = 0; index < 3000; index++)
      agrees({ [`k${index % 700}`]: 1, [`j${index % 11}`]: 2 });
  });
});

test('follows toJSON and omits undefined members', () => {
  const value = {
    at: new Date(0),
    gone: undefined,
    key: { toJSON: (key) => key },
    no: { toJSON() {} },
  };
  expect(canonicalize(value)).toBe('{"at":"1970-01-01T00:00:00.000Z","key":"key"}');
});

test('treats __proto__ and integer-like keys as ordinary keys', () => {
  const value = JSON.parse('{"__proto__":{"a":1},"2":0,"10":0,"constructor":1}');
  expect(canonicalize(value)).toBe('{"10":0,"2":0,"__proto__":{"a":1},"constructor":1}');
});

test.each([
  [NaN, 'not-finite'],
  [-Infinity, 'not-finite'],
  [1n, 'not-json'],
  [() => 1, 'not-json'],
  [Symbol('s'), 'not-json'],
  [undefined, 'not-json'],
  [new Map(), 'not-json'],
  [new Set(), 'not-json'],
  [new Uint8Array(1), 'not-json'],
  [new Error('lost'), 'not-json'],
  ['\ud83d', 'not-json'],
])('refuses %o, with its path', (value, code) => {
  expect(faultOf(() => canonicalize({ 'a b': [0, value] }))).toEqual([code, '$["a b"][1]']);
});

test('refuses holes, cycles and ill-formed keys', () => {
  const cycle = { inner: {} };
  cycle.inner.back = cycle;
  expect(faultOf(() => canonicalize(cycle))).toEqual(['cycle', '$.inner.back']);
  expect(faultOf(() => canonicalize(new Array(2)))).toEqual(['not-json', '$[0]']);
  expect(faultOf(() => canonicalize({ '\udc00': 1 }))).toEqual(['not-json', '$["\\udc00"]']);
});

test('follows 512 levels and no more', () => {
  expect(canonicalByteLength(nested(512))).toBe(1025);
  expect(faultOf(() => digest(nested(513)))[0]).toBe('too-deep');
  expect(faultOf(() => digest(nested(100_000)))[0]).toBe('too-deep');
});

test('a toJSON may itself take a digest', () => {
  expect(canonicalize(['a', { toJSON: () => digest(1) }])).toBe(`["a","${sha256('1')}"]`);
});

test('sha256 hashes text as UTF-8', () => {
  expect(sha256('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  expect(sha256('é')).toBe(sha256(Uint8Array.of(0xc3, 0xa9)));
});
