import fc from 'fast-check';
import { expect, test } from 'vitest';
import { couldBeAnotherId } from '../../src/cli/input/ids.js';
import { parseJson } from '../../src/cli/input/json.js';
import { shellWord, visibleJson } from '../../src/cli/terminal/visible.js';

const parse = (text) => parseJson({ name: 'input.json', text });

test.each([
  '9007199254740993',
  '[0.1234567890123456789]',
  '1e400',
  '1e-400',
  '{"cents":1,"cents":2}',
  '{"a":1,}',
  '['.repeat(100_000),
])('JSON that cannot be kept as written is refused: %#', (text) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ code: 'invalid-json' }));
});

test('numbers that a double keeps are read, however they are spelled', () => {
  expect(parse('[12.50, 1E3, 6.02e23, 0.0, -0.0, 0e5, 9007199254740992]')).toEqual([
    12.5, 1000, 6.02e23, 0, -0, 0, 9007199254740992,
  ]);
});

test('printed JSON hides nothing, and reads back the same', () => {
  const values = fc.oneof(
    fc.jsonValue({ stringUnit: 'binary' }),
    fc.constant('\u{e0041}\u00a0\u3164'),
  );
  fc.assert(
    fc.property(values, (value) => {
      const printed = visibleJson(value, 0);
      expect(printed).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}\u00a0\u3164]/u);
      expect(JSON.stringify(parse(printed))).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a suggested command never carries what a shell would act on', () => {
  expect(shellWord('refund:A-17', 'id')).toBe('refund:A-17');
  expect(shellWord('dépôt 1/refund.ts', 'id')).toBe('"dépôt 1/refund.ts"');
  for (const text of ['a$b', 'a`b', 'a"b', 'a;b', 'a\nb', '--yes', '']) {
    expect(shellWord(text, 'id')).toBe('<id>');
  }
});

test('a double in 17 digits is read, and what only looks like a key or a number is text', () => {
  const text = String.raw`{"a":0.10000000000000001,"b":{"a":"\\","b":"\":9007199254740993{"}}`;
  expect(parse(text)).toEqual({ a: 0.1, b: { a: '\\', b: '":9007199254740993{' } });
  expect(() => parse(String.raw`{"a":[{}],"\u0061":2}`)).toThrow(/repeats the key/);
  expect(() => parse('['.repeat(1001) + ']'.repeat(1001))).toThrow(/nested/);
});

test.each([
  ['refund:1', 'refund:17', true],
  ['refund:A17', 'refund:A17:fee', true],
  ['refund:17', 'refund:17', false],
  ['refund:A', 'refund:A-17', false],
  ['refund:3f9a1', 'refund:3f9a17c2', false],
])('%s for %s could be another id: %s', (prefix, id, expected) => {
  expect(couldBeAnotherId(prefix, id)).toBe(expected);
});
