import Table from 'cli-table3';
import stringWidth from 'string-width';
import { dim } from './style.js';

const BORDERS = ['top', 'bottom'].flatMap((edge) =>
  ['', '-mid', '-left', '-right'].map((part) => edge + part),
);
const RULES = ['left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid', 'middle'];
const NO_LINES = Object.fromEntries([...BORDERS, ...RULES].map((name) => [name, '']));

const GAP = 2;

/** The layout takes time in the square of its rows, so a long table is drawn in parts. */
const ROWS_AT_ONCE = 50;

/** Aligned columns under a dim heading. A column with nothing in it is left out. */
export function table(head: readonly string[], body: readonly (readonly string[])[]): string {
  const used = [...head.keys()].filter((column) => body.some((row) => row[column]));
  const rows = [head.map(dim), ...body].map((row) => used.map((column) => row[column] ?? ''));
  const colWidths = used.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '') + GAP), 0),
  );
  const style = { head: [], border: [], 'padding-left': 0, 'padding-right': GAP };
  const lines: string[] = [];
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const part = new Table({ chars: NO_LINES, colWidths, style });
    part.push(...rows.slice(start, start + ROWS_AT_ONCE));
    lines.push(...part.toString().split('\n'));
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}
