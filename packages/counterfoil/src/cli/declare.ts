import { InvalidArgumentError, Option, type Command } from 'commander';
import { EXIT, type Report } from './report.js';
import { exit, note, print, printJson } from './terminal/streams.js';
import { bold, dim } from './terminal/style.js';

/** Takes the command's arguments, then its options. A server gives no report, and runs on. */
type Handler = (...args: never[]) => Promise<Report | undefined>;

interface Declaration {
  readonly summary: string;
  /** More for the command's own help. */
  readonly details?: string;
  /** Each without the leading `counterfoil`. */
  readonly examples: readonly string[];
  readonly options?: readonly Option[];
  readonly load: () => Promise<Handler>;
}

/** Adds a command that loads its handler, prints the report and ends the process. */
export function declare(parent: Command, usage: string, declaration: Declaration): void {
  const { summary, details, examples, options = [], load } = declaration;
  const samples = examples.map((example) => `  counterfoil ${example}`);
  const command = parent
    .command(usage)
    .summary(summary)
    .description([`${summary}.`, details].join(' '))
    .addHelpText('after', ['', bold('Examples:'), ...samples].join('\n'));
  for (const each of options) command.addOption(each);

  command.action(async (...args: unknown[]) => {
    const report = await (await load())(...(args as never[]));
    if (!report) return;
    if (report.text && command.getOptionValue('json') !== true) print(report.text());
    else printJson(report.json);
    if (report.isCut) note(dim('There are more; raise --limit to see them.'));
    await exit(report.exitCode ?? EXIT.done);
  });
}

export function option(flags: string, description: string): Option {
  return new Option(flags, description);
}

export const JSON_OPTION = option('--json', 'print the result as JSON');

export const DATABASE_OPTION = option(
  '--database <path or url>',
  'a SQLite file or a postgres:// URL (default: COUNTERFOIL_DB, or .counterfoil/)',
);

/** The options of every command that opens the store and prints a result. */
export const STORE_OPTIONS = [DATABASE_OPTION, JSON_OPTION];

export function limitOption(what: string, byDefault: number): Option {
  return option('--limit <n>', `list at most this many ${what}`)
    .argParser(wholeNumber(1))
    .default(byDefault);
}

/** Parses an option that is a whole number in a range. */
export function wholeNumber(min: number, max?: number): (text: string) => number {
  return (text) => {
    const value = /^\d{1,15}$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= (max ?? Infinity)) return value;
    const range = max === undefined ? `, ${min} or more` : ` from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

/** A status may be typed in either case, and with `-` for `_`. */
export function normalWord(text: string): string {
  return text.trim().toLowerCase().replaceAll('-', '_');
}

/** Parses an option that is one of some words. */
export function oneOf(words: readonly string[]): (text: string) => string {
  return (text) => {
    const word = normalWord(text);
    if (words.includes(word)) return word;
    throw new InvalidArgumentError(`Give one of ${words.join(', ')}.`);
  };
}

/** Gathers an option that may be given many times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}
