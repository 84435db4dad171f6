import { times } from '../inputs/random.js';
import type { Measured, Summary } from './measure.js';
import type { Suite, Target } from './suite.js';

const HEADINGS = ['Work', 'Counterfoil', 'Beside', 'Its time', 'Ratio', 'Target', 'Peak MB'];

/** A suite's results as a Markdown table: a line for each peer, with every miss in bold. */
export function formatTable(suite: Suite, results: readonly Measured[]): string {
  const rows = results.flatMap(rowsOf);
  if (suite.meanTarget !== undefined && results.length === suite.workloads.length) {
    const judged = judge(geometricMean(results.map(leastLead)), { faster: suite.meanTarget });
    rows.push(['Geometric mean', '', 'the faster with a target', '', ...judged, '']);
  }
  return formatRows(HEADINGS, rows);
}

/** An aligned Markdown table, without the columns that are empty. */
export function formatRows(headings: readonly string[], rows: readonly string[][]): string {
  const columns = headings
    .map((heading, at) => [heading, ...rows.map((row) => row[at] ?? '')])
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells) => {
      const width = Math.max(...cells.map(({ length }) => length));
      return cells.map((cell) => cell.padEnd(width)).toSpliced(1, 0, '-'.repeat(width));
    });
  return times(
    rows.length + 2,
    (line) => `| ${columns.map((cells) => cells[line]).join(' | ')} |`,
  ).join('\n');
}

export function formatGoal(goal: string, isMet: boolean): string {
  return isMet ? goal : `**${goal}: missed**`;
}

function rowsOf({ name, mostMs, ours, peers }: Measured): string[][] {
  const own = [name, formatTime(ours.itemMs)];
  if (peers.length === 0) {
    const goal = mostMs ? formatGoal(`under ${formatTime(mostMs)}`, ours.itemMs < mostMs) : '';
    return [[...own, '', '', '', goal, formatPeaks(ours)]];
  }
  return peers.map((peer, index) => [
    ...(index === 0 ? own : ['', '']),
    peer.name,
    formatTime(peer.itemMs),
    ...judge(peer.itemMs / ours.itemMs, peer.target),
    formatPeaks(ours, peer),
  ]);
}

/** `lead` is how many times as fast ours was. Gives the ratio's cell and the target's. */
function judge(lead: number, target: Target | undefined): [string, string] {
  const ratio = lead >= 1 ? `${round(lead)}× faster` : `${round(1 / lead)}× slower`;
  if (target === undefined) return [ratio, ''];
  const [isMet, goal] =
    'faster' in target
      ? [lead >= target.faster, `${target.faster}× faster`]
      : [1 / lead <= target.within, `within ${target.within}×`];
  return [ratio, formatGoal(goal, isMet)];
}

function leastLead({ ours, peers }: Measured): number {
  const times = peers.filter(({ target }) => target).map(({ itemMs }) => itemMs);
  return Math.min(...times) / ours.itemMs;
}

function geometricMean(values: readonly number[]): number {
  return values.reduce((product, value) => product * value, 1) ** (1 / values.length);
}

function formatTime(ms: number): string {
  if (ms < 1) return `${round(ms * 1000)} µs`;
  return ms < 1000 ? `${round(ms)} ms` : `${round(ms / 1000)} s`;
}

function formatPeaks(...sides: readonly Summary[]): string {
  return sides.flatMap(({ peakMb }) => peakMb?.toFixed(0) ?? []).join(' / ');
}

function round(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
