import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { assertJson, canonicalize } from '../src/index.js';
import { faultOf, nested } from './faults.js';

test('maxBytes is exact for any JSON', () => {
  const holdsExactly = (value) => {
    const size = Buffer.byteLength(canonicalize(value));
    assertJson(value, { maxBytes: size });
    expect(faultOf(() => assertJson(value, { maxBytes: size - 1 }))).toEqual(['too-large', '$']);
  };
  fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), holdsExactly), {
    seed: 4,
    numRuns: 500,
  });
});

test.each([
  ['undefined', undefined, '$.a'],
  ['a Date', new Date(), '$.a'],
  ['a foreign prototype', Object.create({}), '$.a'],
  ['an array subclass', new (class extends Array {})(), '$.a'],
  ['a hole', new Array(2 ** 30), '$.a[0]'],
  ['a named property of an array', Object.assign([1], { extra: 1 }), '$.a'],
  ['a hidden toJSON of an array', Object.defineProperty([1], 'toJSON', { value: () => 2 }), '$.a'],
  ['a symbol key of an array', Object.assign([1], { [Symbol('s')]: 1 }), '$.a'],
  ['an item with only a setter', Object.defineProperty([1], 0, { set() {} }), '$.a[0]'],
  ['a symbol key', { [Symbol('s')]: 1 }, '$.a'],
  ['a hidden property', Object.defineProperty({}, 'b', { value: 1 }), '$.a.b'],
  ['a lone surrogate', ['\ud83d'], '$.a[0]'],
])('refuses %s', (_, value, path) => {
  expect(faultOf(() => assertJson({ a: value }))).toEqual(['not-json', path]);
});

test("runs none of the value's code", () => {
  const code = vi.fn();
  const getter = { get: code, enumerable: true };
  for (const value of [
    Object.defineProperty({}, 'a', getter),
    Object.defineProperty([0], 0, getter),
    Object.defineProperty({}, Symbol.toStringTag, getter),
    { toJSON: code },
    new Proxy({}, new Proxy({}, { get: code })),
  ]) {
    expect(faultOf(() => assertJson(value))[0]).toBe('not-json');
  }
  expect(code).not.toHaveBeenCalled();
});

test('holds each limit inclusively', () => {
  const limits = { maxDepth: 2, maxEntries: 2, maxStringLength: 2 };
  assertJson({ ab: ['cd', 1], e: Object.create(null) }, limits);
  expect(faultOf(() => assertJson([[[]]], limits))).toEqual(['too-deep', '$[0][0]']);
  expect(faultOf(() => assertJson([[1, 2, 3]], limits))).toEqual(['too-large', '$[0]']);
  expect(faultOf(() => assertJson({ a: 'abc' }, limits))).toEqual(['too-large', '$.a']);
  expect(faultOf(() => assertJson({ abc: 1 }, limits))).toEqual(['too-large', '$.abc']);
});

test('refuses a value that doubles at each level, without walking all of it', () => {
  const doubling = nested(200, (inner) => [inner, inner]);
  expect(faultOf(() => assertJson(doubling, { maxBytes: 65_536 }))[0]).toBe('too-large');
});
