import fc from 'fast-check';
import { expect, test } from 'vitest';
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
