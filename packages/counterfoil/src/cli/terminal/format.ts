import type { StoreOptions } from '../store.js';
import { bold, cyan, dim } from './style.js';
import { shellWord } from './visible.js';

/** A label and its value. A row with no value is left out. */
export type Field = readonly [label: string, value: string | false | undefined];

/** Indented rows of labelled values. A value may have many lines. */
export function fields(rows: readonly Field[]): string {
  const shown = rows.filter((row): row is [string, string] => typeof row[1] === 'string');
  const width = Math.max(...shown.map(([label]) => label.length));
  const margin = `\n${' '.repeat(width + 4)}`;
  return shown
    .map(([label, value]) => `  ${dim(label.padEnd(width))}  ${value.replaceAll('\n', margin)}`)
    .join('\n');
}

/** Commands that the user may want next, each without its leading `counterfoil`. */
export function nextSteps(commands: readonly string[], { database }: StoreOptions): string {
  // A URL may hold a password.
  const where = database?.includes('://') ? '<url>' : database && shellWord(database, 'path');
  const suffix = where ? ` --database ${where}` : '';
  const lines = commands.map((command) => `  ${cyan(`counterfoil ${command}${suffix}`)}`);
  return ['', bold('Next:'), ...lines].join('\n');
}

export function indented(text: string, spaces = 2): string {
  return text.replace(/^/gm, ' '.repeat(spaces));
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 120_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 7_200_000 ? `${Math.round(ms / 60_000)} min` : `${(ms / 3_600_000).toFixed(1)} h`;
}

/** A moment in UTC, to the second. */
export function moment(epochMs: number): string {
  return new Date(epochMs).toISOString().replace(/T(.{8}).*/, ' $1Z');
}
