/** Made of characters that URLs, headers and JSON all carry unchanged. */
export const PLACEHOLDER_START = '__secret.';

export const PLACEHOLDERS = /__secret\.[A-Za-z\d.-]{1,96}__/g;

/** `name` is a field's or a declared secret's; `suffix` tells apart secrets of one name. */
export function placeholderFor(name: string, suffix?: string | number): string {
  const label = name.replace(/[^A-Za-z\d]+/g, '-').slice(0, 64) || '-';
  return `${PLACEHOLDER_START}${label}${suffix === undefined ? '' : `.${suffix}`}__`;
}

export function withSuffix(placeholder: string, suffix: string): string {
  return `${placeholder.slice(0, -2)}.${suffix}__`;
}

/** Whether text reads as more than one key: as words, or as a URL with parameters. */
export function isPhrase(text: string): boolean {
  return /\s|[?&][\w-]{1,64}=/.test(text);
}

/** Tells a replay that what stood here, in a longer text, was a phrase. */
export function withPhraseMark(placeholder: string): string {
  return withSuffix(placeholder, 'phrase');
}

export function withoutPhraseMark(placeholders: string): string {
  return placeholders.replace(/(?<!__secret)\.phrase__/g, '__');
}
