import { formatPath, type Json } from '@counterfoil/canonical-json';
import { identityOf } from '../replay/expectations.js';
import { firstOverlap } from '../trace/digests.js';
import type { Crossing, Trace } from '../trace/trace.js';
import { firstDifference } from '../values/compare.js';
import { argsOf } from './bodies.js';

/** One way in which run `b` differs from run `a`. */
export interface TraceDifference {
  /** `added`, `removed` and `moved` are of a whole crossing. */
  readonly part:
    | ('runner' | 'subject' | 'grants' | 'input' | 'status' | 'output')
    | ('args' | 'outcome' | 'response' | 'added' | 'removed' | 'moved');
  /** The crossing in each run, where it has one. */
  readonly seqA?: number;
  readonly seqB?: number;
  /** The first place where the two differ, and what each has there, if both traces show the part. */
  readonly path?: string;
  readonly a?: Json | undefined;
  readonly b?: Json | undefined;
}

/**
 * The differences of two runs, in the order of the runs. Crossings are aligned by name and
 * arguments, then by name, so one added call is one difference. Times and ids are not compared,
 * nor is the order of calls that overlapped.
 */
export function diffTraces(a: Trace, b: Trace): TraceDifference[] {
  return [
    ...compare('runner', a.runner, b.runner),
    ...compare('subject', a.subject, b.subject),
    ...compare('grants', [...a.grants], [...b.grants]),
    ...(a.inputDigest === b.inputDigest ? [] : [changed('input', a.input, b.input)]),
    ...diffCrossings(a, b),
    ...compare('status', a.status, b.status),
    ...(a.outputDigest === b.outputDigest ? [] : [changed('output', a.output, b.output)]),
  ];
}

function* diffCrossings(a: Trace, b: Trace): Generator<TraceDifference> {
  const partners = align(a.calls, b.calls);
  const paired = new Set(partners.values());
  const added = b.calls.filter((crossing) => !paired.has(crossing)).reverse();
  const [orderedA, orderedB] = [firstOverlap(a), firstOverlap(b)];
  let previous = -1;
  for (const left of a.calls) {
    const right = partners.get(left);
    if (!right) {
      yield { part: 'removed', seqA: left.seq };
      continue;
    }
    for (let next; (next = added.at(-1)) && next.seq < right.seq; added.pop()) {
      yield { part: 'added', seqB: next.seq };
    }
    const seqs = { seqA: left.seq, seqB: right.seq };
    if (left.parent === undefined && left.seq < orderedA && right.seq < orderedB) {
      if (right.seq < previous) yield { part: 'moved', ...seqs };
      previous = right.seq;
    }
    if (left.argsDigest !== right.argsDigest) {
      yield { ...changed('args', argsOf(a, left.seq), argsOf(b, right.seq)), ...seqs };
    }
    if (left.outcome !== right.outcome) {
      yield { ...changed('outcome', left.outcome, right.outcome), ...seqs };
    } else if (left.responseDigest !== right.responseDigest) {
      yield { ...changed('response', left.response, right.response), ...seqs };
    }
  }
  for (const { seq } of added.reverse()) yield { part: 'added', seqB: seq };
}

/** Pairs crossings in passes, each of which asks less of a pair than the one before. */
function align(a: readonly Crossing[], b: readonly Crossing[]): Map<Crossing, Crossing> {
  const partners = new Map<Crossing, Crossing>();
  const passes: ((crossing: Crossing) => string)[] = [
    ({ argsDigest, responseDigest }) => argsDigest + responseDigest,
    ({ argsDigest }) => argsDigest,
    () => '',
  ];
  for (const detailOf of passes) {
    const keyOf = (crossing: Crossing): string =>
      identityOf(crossing, `${detailOf(crossing)}${crossing.parent === undefined ? '' : '/'}`);
    const paired = new Set(partners.values());
    const free = new Map<string, Crossing[]>();
    for (const crossing of b.toReversed()) {
      if (paired.has(crossing)) continue;
      const group = free.get(keyOf(crossing)) ?? [];
      free.set(keyOf(crossing), group);
      group.push(crossing);
    }
    for (const crossing of a) {
      const partner = partners.has(crossing) ? undefined : free.get(keyOf(crossing))?.pop();
      if (partner) partners.set(crossing, partner);
    }
  }
  return partners;
}

function compare(part: TraceDifference['part'], a: Json, b: Json): TraceDifference[] {
  return firstDifference(a, b) ? [changed(part, a, b)] : [];
}

function changed(part: TraceDifference['part'], a?: Json, b?: Json): TraceDifference {
  const difference = a !== undefined && b !== undefined ? firstDifference(a, b) : undefined;
  return difference ? { part, ...difference, path: formatPath(difference.path) } : { part };
}
