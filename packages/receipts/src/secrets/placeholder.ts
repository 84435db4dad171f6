/** Made of characters that URLs, headers and JSON all carry unchanged. */
export const PLACEHOLDER_START = '__secret.';

export const PLACEHOLDERS = /__secret\.[A-Za-z\d.-]{1,80}__/g;

/** `name` is a field's or a declared secret's; `suffix` tells apart secrets of one name. */
export function placeholderFor(name: string, suffix?: string | number): string {
  const label = name.replace(/[^A-Za-z\d]+/g, '-').slice(0, 64) || '-';
  return `${PLACEHOLDER_START}${label}${suffix === undefined ? '' : `.${suffix}`}__`;
}
