import { compareNumber, parse } from 'lossless-json';
import { messageOf } from '../../errors.js';
import { UsageError } from '../usage-error.js';
import { isFile, readText, type Source } from './files.js';

const STARTS_LIKE_JSON = /^\s*(?:[[{"']|(?:-?\d[\d.eE+-]*|true|false|null)\s*$)/;

/** The value of an option that takes JSON, the path of a JSON file, or `-`. */
export async function readJson(argument: string, optionName: string): Promise<unknown> {
  if (STARTS_LIKE_JSON.test(argument) && !argument.endsWith('.json')) {
    return parseJson({ name: optionName, text: argument });
  }
  if (isFile(argument)) return parseJson(await readText(argument));
  const problem = `takes JSON or a file, and there is no file named "${argument}"`;
  throw new UsageError('unreadable-file', `${optionName} ${problem}.`);
}

/** Parses JSON, and refuses what would be lost: a number's digits, or one of two equal keys. */
export function parseJson({ name, text }: Source): unknown {
  const parseNumber = (digits: string): number => {
    const number = Number(digits);
    if (Number.isFinite(number) && compareNumber(digits, String(number)) === 0) return number;
    const problem = `has the number ${digits.slice(0, 60)}, which would become ${number}`;
    throw new UsageError('invalid-json', `${name} ${problem}. Put it in quotes to keep it.`);
  };
  try {
    return parse(text, undefined, { parseNumber });
  } catch (cause) {
    if (cause instanceof UsageError) throw cause;
    const problem =
      cause instanceof RangeError ? 'it is nested too deeply' : withLine(messageOf(cause), text);
    const advice = name.startsWith('--') ? " If your shell drops quotes, give a file's path." : '';
    throw new UsageError('invalid-json', `${name} is not JSON: ${problem}.${advice}`, { cause });
  }
}

function withLine(message: string, text: string): string {
  return message.replace(/at position (\d+)$/, (_, offset: string) => {
    const lines = text.slice(0, Number(offset)).split('\n');
    return `at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
}
