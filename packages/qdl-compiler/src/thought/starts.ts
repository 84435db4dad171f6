import { QDL_LIMITS, type IntentType } from '@counterfoil/schemas';
import { Fault } from '../errors.js';
import { arrayOf, BOOLEAN, numberIn, recordOf, STRING, STRINGS } from '../types/types.js';
import { normaliseUnit, ONE } from '../types/units.js';
import type { Datum, Draft, Stage } from './draft.js';
import { askedOutside } from './outside.js';
import { REDUCTIONS, refuseLostBar } from './stages.js';
import { Unclear, type Words } from './words.js';

/** Reads what follows a start's keyword: its data, and the step that takes them. */
type Start = (words: Words) => { data: Datum[]; stage?: Stage };

const rowsOf = (fields: Record<string, IntentType>): IntentType => arrayOf(recordOf(fields));

const STARTS: Record<string, Start> = {
  weighted(words) {
    words.expect('mean');
    const values = datum(words, 'values');
    words.expect('weights');
    const weights = { ...datum(words, 'weights'), unit: ONE };
    const data = [{ ...values, unit: readUnit(words) }, weights];
    return { data, stage: { op: 'weightedMean', params: {} } };
  },
  allocate(words) {
    const pool = quantity(words, 'available');
    const unit = words.keywordAt(0, ['to']) ? undefined : readUnit(words);
    words.expect('to');
    const expected = rowsOf({ id: STRING, amount: numberIn(unit ?? ONE) });
    const data = [
      { ...pool, unit },
      { ...datum(words, 'requests'), unit, expected },
    ];
    return { data, stage: { op: 'allocate', params: {} } };
  },
  route(words) {
    const start = words.name('the place to start from');
    words.expect('to');
    const goal = words.name('the place to reach');
    words.expect('in');
    const adjacency = { ...datum(words, 'adjacency'), expected: STRINGS };
    words.expect('blocked');
    const blocked = { ...datum(words, 'blocked'), expected: STRINGS };
    return { data: [adjacency, blocked], stage: { op: 'bfs', params: { start, goal } } };
  },
  schedule(words) {
    const jobs = { ...datum(words, 'jobs'), unit: readUnit(words) };
    const expected = rowsOf({ id: STRING, depends: STRINGS, duration: numberIn(jobs.unit ?? ONE) });
    return { data: [{ ...jobs, expected }], stage: { op: 'schedule', params: {} } };
  },
  consensus(words) {
    const votes = {
      ...datum(words, 'votes'),
      expected: rowsOf({ source: STRING, choice: STRING }),
    };
    words.expect('required');
    const required = words.number(
      'a whole number, 1 or more',
      (n) => Number.isInteger(n) && n >= 1,
    );
    return { data: [votes], stage: { op: 'consensus', params: { required } } };
  },
  evidence(words) {
    const expected = rowsOf({ source: STRING, claim: STRING, value: BOOLEAN });
    const reports = { ...datum(words, 'reports'), expected };
    const params = words.accept('claim') ? { claim: words.string('a claim in double quotes') } : {};
    return { data: [reports], stage: { op: 'evidence', params } };
  },
  retry(words) {
    const outcomes = { ...datum(words, 'outcomes'), expected: STRINGS };
    words.expect('max');
    const maxAttempts = words.number(
      `a whole number from 1 to ${QDL_LIMITS.retryAttempts}`,
      (n) => Number.isInteger(n) && n >= 1 && n <= QDL_LIMITS.retryAttempts,
    );
    return { data: [outcomes], stage: { op: 'retry', params: { maxAttempts } } };
  },
  budget(words) {
    const available = quantity(words, 'available');
    words.expect('for');
    const desired = { ...quantity(words, 'desired'), unit: readUnit(words) };
    const data = [{ ...available, unit: desired.unit }, desired];
    return { data, stage: { op: 'budget', params: {} } };
  },
};

const plainData: Start = (words) => {
  words.accept('numbers');
  const op = words.accept(...REDUCTIONS);
  const expected = `JSON data such as [2,4,6], or one of ${Object.keys(STARTS).join(', ')}, plan`;
  const input = { ...datum(words, 'input', expected), unit: readUnit(words) };
  return { data: [input], stage: op && { op, params: {} } };
};

/** Reads any start but a plan. */
export function readStart(words: Words, draft: Draft): void {
  const first = words.here;
  const keyword = words.accept(...Object.keys(STARTS));
  const { data, stage } = (STARTS[keyword ?? ''] ?? plainData)(words);
  draft.addData(...data);
  if (stage) draft.addStep(stage, words.since(first));
}

function datum(words: Words, id: string, expected?: string): Datum {
  const first = words.here;
  return { id, value: words.data(expected), span: words.since(first) };
}

function quantity(words: Words, id: string): Datum {
  const first = words.here;
  return { id, value: words.number(), span: words.since(first) };
}

function readUnit(words: Words): string | undefined {
  if (!words.hasMore()) return undefined;
  const span = words.here;
  // `min` is a real unit, and `max` goes with it.
  if (words.keywordAt(0, ['min', 'max']) === undefined) refuseLostBar(words);
  const unit = words.word('a unit, or | and a stage');
  if (askedOutside(unit) !== undefined) throw new Unclear('Expected a unit.', span);
  try {
    return normaliseUnit(unit);
  } catch (caught) {
    throw caught instanceof Fault ? new Unclear(caught.message, span) : caught;
  }
}
