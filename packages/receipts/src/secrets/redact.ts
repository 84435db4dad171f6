import type { Json } from '@counterfoil/canonical-json';
import type { Difference } from '../values/compare.js';
import { leavesOf } from '../values/leaves.js';
import type { DeclaredSecrets } from './declared.js';
import { looksRandom } from './likely.js';
import { PLACEHOLDER_START, placeholderFor } from './placeholder.js';
import { Secrets } from './secrets.js';
import { replaceSpans } from './spans.js';

const WORDS = /[\w+=-]{8,}(?:[./][\w+=-]{8,})*/g;

/**
 * Masks the program's side of a difference, which is bound for a log. A replay does not know the key
 * that it runs under. So where the trace has a secret, each new word that could be one is hidden.
 */
export function redact(difference: Difference, declared?: DeclaredSecrets): Difference {
  if (difference.b === undefined) return difference;
  const secrets = new Secrets(declared);
  const recorded = JSON.stringify(difference.a ?? null);
  const oldWords = recorded.includes(PLACEHOLDER_START) && new Set(recorded.match(WORDS));
  const hide = (word: string): string =>
    oldWords &&
    !oldWords.has(word) &&
    !word.includes('__') &&
    (looksRandom(word) || word.length > 15)
      ? placeholderFor('unknown')
      : word;
  const box: [Json] = [structuredClone(difference.b)];
  for (const { text, replace } of leavesOf(box)) {
    replace(replaceSpans(text, secrets.spansIn(text, 'sent')).replace(WORDS, hide));
  }
  return { ...difference, b: box[0] };
}
