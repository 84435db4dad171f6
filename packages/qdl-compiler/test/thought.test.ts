import { expect, test } from 'vitest';
import { parseThought } from '../src/index.js';
import { interpretThought } from '../src/internal.js';
import { amounts, intentOf, outputOf } from './plans.js';

const PLAN = JSON.stringify(intentOf({ x: amounts([3, 1]) }, { step1: ['sort', ['x']] }));

test.each([
  ['[1,2,3] min', [1, 2, 3]],
  ['[1,2,3] max | min', 1],
  ['["send email","forever"] | filter ne "live data" | length', 2],
  ['{"internet":4} | get internet', 4],
  ['\uFEFFWeighted\r\n  MEAN [10,\n20]\tWEIGHTS [3,1]L|Compare  GTE 12.5', true],
  ['{"format":"pdf"} | get format', 'pdf'],
  ['[["a"],[]] | length', 2],
  ['[{"a":null,"b":[]},{"a":1,"b":["x"]}] | pluck a', [null, 1]],
  ['[{"desc":2},{"desc":1}] | sort desc asc | pluck desc', [1, 2]],
  ['[{"eq":2},{"eq":1}] | filter eq eq 1', [{ eq: 1 }]],
  ['[{"a b":1},{"a b":1}] | dedupe "a b" | report no-repeats', { 'no-repeats': [{ 'a b': 1 }] }],
  ['[-1] | multiply 0', [0]],
  ['route a to a in {"a":[]} blocked []', { found: true, path: ['a'], distance: 0 }],
  ['route a to a in {} blocked ["a"] | get distance', null],
  [
    'route toString to b in {} blocked [] | simulate "go"',
    { status: 'skipped', action: 'go', payload: [] },
  ],
  [
    'schedule [{"id":"b","depends":["a"],"duration":2,"note":""},{"id":"a","depends":[],"duration":3,"note":""}] s | get makespan',
    5,
  ],
  ['allocate 4 L to [{"id":"a","amount":9}] | get grants | pluck granted', [4]],
  [
    'consensus [{"source":"a","choice":"x"},{"source":"a","choice":"y"}] required 2 | get accepted',
    false,
  ],
  [
    'evidence [{"source":"a","claim":"p","value":true},{"source":"a","claim":"p","value":false},{"source":"a","claim":"q","value":false}]',
    { state: 'conflict', support: 1, refute: 1, sources: 1 },
  ],
  ['evidence [] claim "p" | get state', 'unknown'],
  ['retry ["retry","retry","ok"] max 2 | get status', 'exhausted'],
  ['budget 5 for 2 L', { allocated: 2, remaining: 3 }],
  ['[1,\u00A02]\u00A0L\u202F|\u3000sum', 3],
  ['["a\u00A0b", "it’s “x”."] | dedupe', ['a\u00A0b', 'it’s “x”.']],
  ['[3.14159265358979323846,0.10000000000000001] | sort', [0.1, Math.PI]],
  ['[{"a":{"a":"a"},"b":"\\"a\\":"},{"a":{"a":"}"},"b":"{"}] | length', 2],
  [`route a to a' in {"a":["a'"]} blocked [] | get found`, true],
  [PLAN, [1, 3]],
  [`PLAN\n${PLAN} | sum`, 4],
])('%j gives %j', (thought, output) => {
  expect(outputOf(parseThought(thought).intent)).toEqual(output);
});

test.each([
  ['', 'clarify', 'syntax', ''],
  ['[1,2,3] sum', 'clarify', 'syntax', 'sum'],
  ['"a" "b"', 'clarify', 'syntax', '"b"'],
  ['[1] m^^2', 'clarify', 'syntax', 'm^^2'],
  ['[1] | sum |', 'clarify', 'syntax', ''],
  ['["forever"] | median', 'clarify', 'syntax', 'median'],
  ['consensus [] required 0', 'clarify', 'syntax', '0'],
  ['plan {"name":"x"}', 'clarify', 'syntax', '{"name":"x"}'],
  ['route a to b in {} blocked [] | get path | simulate "go"', 'clarify', 'syntax', 'simulate'],
  ['{"a":{"b":1},"\\u0061" :2} | get a', 'clarify', 'syntax', '"\\u0061"'],
  [`plan ${PLAN.replace('"value":', '"value":[9],"value":')}`, 'clarify', 'syntax', '"value"'],
  ['9007199254740993.0', 'clarify', 'syntax', '9007199254740993.0'],
  ['[1e-999] | sum', 'clarify', 'syntax', '1e-999'],
  ['[“internet”] | length', 'clarify', 'syntax', '[“internet”]'],
  ["['forever'] | length", 'clarify', 'syntax', "['forever']"],
  ["don't stop: run forever, won't you", 'unsupported', 'unavailable-capability', 'forever'],
  ['delete the files', 'unsupported', 'unavailable-capability', 'delete the files'],
  ['[1] | sort continuously', 'unsupported', 'unavailable-capability', 'continuously'],
  ['{"internet":1} | get internet | get b', 'inconsistent', 'path', 'get b'],
  ['["a"] Forever', 'unsupported', 'unavailable-capability', 'Forever'],
  ['"x" | send\n email', 'unsupported', 'unavailable-capability', 'send\n email'],
  [PLAN.replace('sort', 'fetch'), 'unsupported', 'unsupported', PLAN.replace('sort', 'fetch')],
  ['[1] | sum | mean | report x', 'inconsistent', 'type', 'mean'],
  ['[{"a":1},{"b":1}] | length', 'inconsistent', 'type', '[{"a":1},{"b":1}]'],
  ['{"__proto__":1}', 'inconsistent', 'unsafe-key', '{"__proto__":1}'],
  ['1 | clamp 2 1', 'inconsistent', 'parameter', 'clamp 2 1'],
  [
    'schedule [{"id":"a","depends":["b"],"duration":1}]',
    'inconsistent',
    'refinement',
    'schedule [{"id":"a","depends":["b"],"duration":1}]',
  ],
])('%j is %s', (thought, status, code, words) => {
  const result = parseThought(thought);
  expect(result).toMatchObject({ status, diagnostics: [{ code }] });
  const { start, end } = result.diagnostics[0].span;
  expect(thought.slice(start, end)).toBe(words);
});

test.each(['[1,2,3] sum', '[1,2,3] L SUM', '[1] | square sum'])(
  'the stage that lost its bar in %j is pointed out',
  (thought) => {
    expect(parseThought(thought).diagnostics[0].message).toContain('did you mean `| sum`?');
  },
);

test('a missing unit is an assumption, and each node has its words', () => {
  const { assumptions, sourceMap } = parseThought('[1] |  filter gt 0');
  expect(assumptions).toHaveLength(1);
  expect(sourceMap.map(({ clause }) => clause)).toEqual(['[1]', 'filter gt 0']);
  expect(parseThought('[1] L').assumptions).toEqual([]);
});

test('spacing and letter case do not change the program', () => {
  const idOf = (thought) => interpretThought(thought).compiled.program.id;
  expect(idOf(' [1, 2]\nL|SORT  Desc')).toBe(idOf('[1,2] L | sort desc'));
});

test.each([
  ['['.repeat(8000) + ']'.repeat(8000), 'inconsistent'],
  ['['.repeat(16_000), 'clarify'],
  ['"\\'.repeat(8000), 'clarify'],
  [`live${' '.repeat(16_000)}x`, 'clarify'],
  [`[1]${'|sort'.repeat(3000)}`, 'inconsistent'],
  [`[${Array(6).fill(`[${Array(500).fill('1e20')}]`)}]`, 'inconsistent'],
])('an extreme thought gets a status (%#)', (thought, status) => {
  expect(parseThought(thought).status).toBe(status);
});

test('a number that a double cannot keep is pointed at, not rounded', () => {
  expect(parseThought('sum [1,9007199254740993]')).toMatchObject({
    status: 'clarify',
    diagnostics: [{ span: { start: 7, end: 23 } }],
  });
  expect(parseThought('sum [0.10,1.50e2,-0,1e21,9007199254740992]').status).toBe('supported');
  expect(parseThought('["9007199254740993"] | length').status).toBe('supported');
});

test.each([
  ['route “a” to b in {"a":["b"]} blocked []', 'straight double quotes'],
  ["route a to 'b' in {} blocked []", 'straight double quotes'],
  ['[1, “a”] | length', 'straight double quotes'],
  ['[1] | report ‘total’', 'straight double quotes'],
  ['[1] | sum.', 'punctuation'],
  ['[1] L.', 'punctuation'],
  ['{"a":1} | get a.', 'punctuation'],
  ['route a, to b in {} blocked []', 'punctuation'],
  ['route a\u200B to b in {} blocked []', 'invisible'],
  ['[1,2,] | sum', 'commas'],
])('the slip in %j is named, and never read as part of a name', (thought, remedy) => {
  expect(parseThought(thought)).toMatchObject({
    status: 'clarify',
    diagnostics: [{ message: expect.stringContaining(remedy) }],
  });
});
