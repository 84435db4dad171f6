import Table from 'cli-table3';
import { dim } from './style.js';

const BORDERS = ['top', 'bottom'].flatMap((edge) =>
  ['', '-mid', '-left', '-right'].map((part) => edge + part),
);
const RULES = ['left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid', 'middle'];
const NO_LINES = Object.fromEntries([...BORDERS, ...RULES].map((name) => [name, '']));

/** Aligned columns under a dim heading. A column with nothing in it is left out. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const isUsed = head.map((_, column) => rows.some((row) => row[column]));
  const grid = new Table({
    chars: NO_LINES,
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 2 },
  });
  for (const row of [head.map(dim), ...rows]) grid.push(row.filter((_, column) => isUsed[column]));
  return grid
    .toString()
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
}
