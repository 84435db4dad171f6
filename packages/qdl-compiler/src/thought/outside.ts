import type { Span } from '@counterfoil/schemas';
import { unquoted } from './words.js';

const OUTSIDE =
  /\b(?:forever|continuously|internet|persistent|live\s+data|real[-\s]+world|send\s+(?:an\s+)?e-?mails?|delete\s+files?)\b/i;

/** The first words, outside quotes, that ask for something that a plan cannot do. */
export function askedOutside(text: string): { words: string; span: Span } | undefined {
  const match = OUTSIDE.exec(unquoted(text));
  if (match === null) return undefined;
  return { words: match[0], span: { start: match.index, end: match.index + match[0].length } };
}
