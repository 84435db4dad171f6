import { diffWordsWithSpace, type Change } from 'diff';
import { bold, green, red } from './style.js';
import { visible } from './visible.js';

/** How much is shown before the first difference, and from it on. */
const BEFORE = 40;
const AFTER = 200;

/** Two values on a line each, cut to where they part, with the words that differ picked out. */
export function valueDiff(a: unknown, b: unknown): string {
  const [left = '', right = ''] = [a, b].map((value) =>
    value === undefined ? '(nothing)' : JSON.stringify(value),
  );
  let shared = 0;
  while (shared < left.length && left[shared] === right[shared]) shared++;
  const [start, end] = [Math.max(shared - BEFORE, 0), shared + AFTER];
  const excerpt = (text: string): string =>
    visible(`${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`);

  const changes = diffWordsWithSpace(excerpt(left), excerpt(right));
  const side = (other: keyof Change, paint: typeof red): string =>
    changes
      .filter((change) => !change[other])
      .map(({ added, removed, value }) => (added || removed ? bold(paint(value)) : value))
      .join('');
  return `${red('-')} ${side('added', red)}\n${green('+')} ${side('removed', green)}`;
}
