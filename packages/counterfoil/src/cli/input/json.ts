import { compareNumber } from 'lossless-json';
import { messageOf } from '../../errors.js';
import { UsageError } from '../usage-error.js';
import { isFile, readText, type Source } from './files.js';

const STARTS_LIKE_JSON = /^\s*(?:[[{"']|(?:-?\d[\d.eE+-]*|true|false|null)\s*$)/;

/** An escape, a mark of structure or a number. Strings are never copied, however long. */
const TOKEN = /\\.|["{}[\]:]|-?\d[\d.eE+-]*/g;

const MAX_DEPTH = 1000;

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
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    const problem = messageOf(cause).replace(/at position (\d+).*/, (_, offset: string) =>
      place(text, Number(offset)),
    );
    const advice = name.startsWith('--') ? " If your shell drops quotes, give a file's path." : '';
    throw new UsageError('invalid-json', `${name} is not JSON: ${problem}.${advice}`, { cause });
  }
  const fault = faultIn(text);
  if (fault === undefined) return value;
  throw new UsageError('invalid-json', `${name} ${fault}.`);
}

/** What is wrong with well-formed JSON, if anything. */
function faultIn(text: string): string | undefined {
  const keysByLevel: (Set<string> | undefined)[] = [];
  let stringStart: number | undefined;
  let lastString = '';
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (stringStart !== undefined) {
      if (token !== '"') continue;
      lastString = text.slice(stringStart, index + 1);
      stringStart = undefined;
    } else if (token === '"') stringStart = index;
    else if (token === '{' || token === '[') {
      if (keysByLevel.push(undefined) > MAX_DEPTH) return `is nested over ${MAX_DEPTH} levels deep`;
    } else if (token === '}' || token === ']') keysByLevel.pop();
    else if (token === ':') {
      const keys = (keysByLevel[keysByLevel.length - 1] ??= new Set());
      const key = JSON.parse(lastString) as string;
      if (keys.has(key)) {
        return `repeats the key ${lastString.slice(0, 60)} ${place(text, index)}. Keep only one`;
      }
      keys.add(key);
    } else if (!isKept(token)) {
      const change = `${token.slice(0, 60)}, which would become ${Number(token)}`;
      return `has the number ${change}. Put it in quotes to keep it`;
    }
  }
  return undefined;
}

function isKept(digits: string): boolean {
  const number = Number(digits);
  if (!Number.isFinite(number)) return false;
  if (digits === String(number) || compareNumber(digits, String(number)) === 0) return true;
  // Many programs print a double in 17 digits, so that 0.1 reads 0.10000000000000001.
  return !Number.isInteger(number) && compareNumber(digits, number.toPrecision(17)) === 0;
}

function place(text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  return `at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
