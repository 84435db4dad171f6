/** Controls, bidi and other format marks, blanks that are not a space, and what draws nothing. */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]|(?! )\p{Z}/gu;

/** Outside text on one line, with all that could drive a terminal or hide from a reader escaped. */
export function visible(text: string): string {
  return text.replace(HIDDEN, escape);
}

/** JSON that is safe on a terminal, and parses to the same value. */
export function visibleJson(value: unknown, indent = 2): string {
  const json = JSON.stringify(value ?? null, undefined, indent);
  // Any line break that is left is one of the layout's.
  return json.replace(HIDDEN, (character) => (character === '\n' ? character : escape(character)));
}

/** A value on one line, cut to about `length` characters. */
export function preview(value: unknown, length = 60): string {
  const json = JSON.stringify(value ?? null);
  return visible(json.length > length ? `${json.slice(0, length - 1).toWellFormed()}…` : json);
}

/** An argument of a suggested command. One that no quoting suits in every shell is left to fill in. */
export function shellWord(text: string, placeholder: string): string {
  if (/^[\w./][\w./:@+=-]*$/.test(text)) return text;
  return /^[\p{L}\p{N}./][\p{L}\p{N} ./:@+=_#()-]*$/u.test(text) && text === visible(text)
    ? `"${text}"`
    : `<${placeholder}>`;
}

function escape(character: string): string {
  return character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}
