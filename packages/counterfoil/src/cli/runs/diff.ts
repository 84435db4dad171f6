import { diffTraces, type Trace, type TraceDifference } from '@counterfoil/receipts';
import { EXIT, type Report } from '../report.js';
import type { StoreOptions } from '../store.js';
import { valueDiff } from '../terminal/value-diff.js';
import { count, indented } from '../terminal/format.js';
import { bold, dim, green, PASSED, red } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';
import { labelOf } from './describe-trace.js';
import { readTrace } from './find-run.js';

export async function diff(
  first: string,
  second: string,
  options: StoreOptions & { limit: number },
): Promise<Report> {
  const [a, b] = [await readTrace(first, options), await readTrace(second, options)];
  const differences = diffTraces(a, b);
  if (differences.length === 0) {
    return { json: differences, text: () => [`${PASSED} The two runs did the same.`] };
  }
  const isCut = differences.length > options.limit;
  return {
    json: differences,
    exitCode: EXIT.failed,
    text: () => [
      red(`- ${visible(first)}`),
      green(`+ ${visible(second)}`),
      ...differences.slice(0, options.limit).flatMap((each) => ['', ...describe(each, a, b)]),
      '',
      count(differences.length, 'difference') + (isCut ? dim('; raise --limit to see all') : ''),
    ],
  };
}

function describe(difference: TraceDifference, a: Trace, b: Trace): string[] {
  const { part, seqA, seqB, path } = difference;
  const crossing = a.calls[seqA ?? -1] ?? b.calls[seqB ?? -1];
  const seqs = [...new Set([seqA, seqB])].filter((seq) => seq !== undefined).join(' → ');
  const subject = crossing ? `${bold(`call ${seqs} ${labelOf(crossing)}`)} ` : '';
  if (part === 'added') return [subject + green(part)];
  if (part === 'removed') return [subject + red(part)];
  if (part === 'moved') return [subject + part];
  if (path === undefined) {
    const why = part === 'args' ? 'withheld, or recorded without keepArgs' : 'withheld';
    return [`${subject}${bold(part)} changed ${dim(`(${why})`)}`];
  }
  return [
    `${subject}${bold(part)}${path === '$' ? '' : dim(` at ${visible(path)}`)}`,
    indented(valueDiff(difference.a, difference.b)),
  ];
}
