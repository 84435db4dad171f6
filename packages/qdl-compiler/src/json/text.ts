import type { Span } from '@counterfoil/schemas';

/** The pattern of a quoted string. An unclosed one runs to the end, so no quote is scanned twice. */
export const QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;

const KEYS_AND_BRACES = new RegExp(String.raw`(${QUOTED})(\s*:)?|[{}]`, 'g');

/** In valid JSON, the first key that its record already has. `JSON.parse` drops the earlier value. */
export function repeatedKey(json: string): (Span & { key: string }) | undefined {
  const records: Set<string>[] = [];
  for (const { 0: piece, 1: quoted, 2: colon, index } of json.matchAll(KEYS_AND_BRACES)) {
    if (piece === '{') records.push(new Set());
    else if (quoted === undefined) records.pop();
    else if (colon !== undefined) {
      const key = JSON.parse(quoted) as string;
      if (records.at(-1)?.has(key)) return { key, start: index, end: index + quoted.length };
      records.at(-1)?.add(key);
    }
  }
  return undefined;
}
