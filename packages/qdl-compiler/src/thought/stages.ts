import { COMPARISONS } from '@counterfoil/schemas';
import type { Draft, Stage } from './draft.js';
import { Unclear, type Words } from './words.js';

/** The stages that reduce a list, and can also open a thought. */
export const REDUCTIONS = ['sum', 'mean', 'min', 'max'] as const;

/** The first word of every stage. */
const STAGES = [
  ...REDUCTIONS,
  'length',
  'square',
  'multiply',
  'clamp',
  'filter',
  'compare',
  'sort',
  'dedupe',
  'get',
  'pluck',
  'report',
  'simulate',
] as const;

const DIRECTIONS = ['asc', 'desc'] as const;

/** Reads `| stage` until the thought ends. */
export function readStages(words: Words, draft: Draft): void {
  while (words.peek() !== undefined) {
    refuseLostBar(words);
    if (words.accept('|') === undefined) words.fail('| and a stage, or the end of the thought');
    const first = words.here;
    const keyword = words.expect(...STAGES);
    if (keyword === 'simulate') {
      if (draft.steps.at(-1)?.step.op !== 'bfs') {
        throw new Unclear('simulate can only come straight after a route.', first);
      }
      const action = words.string('the name of the action, in double quotes');
      const span = words.since(first);
      const route = draft.heads;
      const inputs = ['found', 'path'].map((path) =>
        draft.addStep({ op: 'get', params: { path } }, span, route),
      );
      draft.addStep({ op: 'action', params: { allowed: true, action } }, span, inputs);
    } else {
      const stage = readStage(keyword, words);
      draft.addStep(stage, words.since(first));
    }
  }
}

/** Points out a stage that has no bar before it. */
export function refuseLostBar(words: Words): void {
  const stage = words.keywordAt(0, STAGES);
  if (stage === undefined) return;
  throw new Unclear(`A stage follows a bar; did you mean \`| ${stage}\`?`, words.here);
}

function readStage(keyword: Exclude<(typeof STAGES)[number], 'simulate'>, words: Words): Stage {
  const keyIf = (isGiven: boolean): { key?: string } =>
    isGiven ? { key: words.name('a key') } : {};
  switch (keyword) {
    case 'square':
      return { op: 'map', params: { kind: 'square' } };
    case 'multiply':
      return { op: 'map', params: { kind: 'multiply', factor: words.number() } };
    case 'clamp':
      return { op: 'clamp', params: { min: words.number(), max: words.number() } };
    case 'filter':
    case 'compare': {
      // Looking ahead lets a key be named like an operator.
      const key = keyIf(keyword === 'filter' && words.keywordAt(1, COMPARISONS) !== undefined);
      const operator = words.expect(...COMPARISONS);
      return { op: keyword, params: { ...key, operator, value: words.data() } };
    }
    case 'sort': {
      const isDirection = words.keywordAt(0, DIRECTIONS) !== undefined && !words.hasMore(1);
      const key = keyIf(words.hasMore() && !isDirection);
      return { op: 'sort', params: { ...key, descending: words.accept(...DIRECTIONS) === 'desc' } };
    }
    case 'dedupe':
      return { op: 'dedupe', params: keyIf(words.hasMore()) };
    case 'get':
    case 'pluck':
      return { op: keyword, params: { path: words.name('a path, such as order.total') } };
    case 'report':
      return { op: 'report', params: { labels: [words.name('a label')] } };
    default:
      return { op: keyword, params: {} };
  }
}
