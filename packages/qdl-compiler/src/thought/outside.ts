import type { Diagnostic, Span } from '@counterfoil/schemas';
import { quote } from '../errors.js';
import { QUOTED } from '../json/text.js';

const OBJECT = String.raw`\s+(?:(?:an?|the|all|my)\s+)?`;
const OUTSIDE = String.raw`forever|continuously|internet|persistent|live[-\s]+data|real[-\s]+world|send${OBJECT}e-?mails?|delete${OBJECT}files?`;
/** The wrong quotes do not parse, but what they hold was meant as data all the same. */
const MISQUOTED = String.raw`“[^“”]*”|‘[^‘’]*’|\B'[^']*'\B`;
const QUOTED_OR_OUTSIDE = new RegExp(String.raw`${QUOTED}|${MISQUOTED}|\b(${OUTSIDE})\b`, 'gi');

/** The first words in a stretch of `text`, outside quotes, that ask for what a plan cannot do. */
export function askedOutside(
  text: string,
  { start, end }: Span = { start: 0, end: text.length },
): Diagnostic | undefined {
  for (const { 1: words, index } of text.slice(start, end).matchAll(QUOTED_OR_OUTSIDE)) {
    if (words === undefined) continue;
    return {
      code: 'unavailable-capability',
      path: '$.thought',
      message: `${quote(words)} asks for something outside a plan, which computes once over the data that it is given.`,
      span: { start: start + index, end: start + index + words.length },
    };
  }
  return undefined;
}
