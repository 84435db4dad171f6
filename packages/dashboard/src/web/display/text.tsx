import type { JSX } from 'preact';

/** Controls, bidi and other format marks, blanks that are not a space, and what draws nothing. */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Z}/u;
/** A Cyrillic or Greek letter that touches a Latin one, and so may pass for one. */
const LOOKALIKE =
  /(?<=\p{sc=Latn})[\p{sc=Cyrl}\p{sc=Grek}]|[\p{sc=Cyrl}\p{sc=Grek}](?=\p{sc=Latn})/u;
const MISLEADING = new RegExp(`(${HIDDEN.source}|${LOOKALIKE.source})`, 'u');

const ORDINARY = new Map([
  ['\n', '↵\n'],
  ['\r', '␍'],
  ['\t', '⇥'],
]);

/** Outside text, with each character that could mislead a reader spelled out. */
export function Text({ children }: { children: string }): JSX.Element {
  const parts = children.split(MISLEADING);
  return <bdi dir="ltr">{parts.map((part, index) => (index % 2 === 0 ? part : spell(part)))}</bdi>;
}

/** Whether any key or string in `value` has such a character, line breaks and tabs aside. */
export function couldMislead(value: unknown): boolean {
  if (typeof value === 'string') return MISLEADING.test(value.replace(/[\n\r\t]/g, ' '));
  return (
    typeof value === 'object' && value !== null && Object.entries(value).flat().some(couldMislead)
  );
}

function spell(character: string): JSX.Element {
  const sign = ORDINARY.get(character);
  if (sign) return <span class="blank">{sign}</span>;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return HIDDEN.test(character) ? (
    <mark title="An invisible character">U+{code}</mark>
  ) : (
    <mark title="A letter of another alphabet">
      {character} U+{code}
    </mark>
  );
}
