import { toBase64, type Json } from '@counterfoil/canonical-json';
import { RunError } from '../errors.js';
import { fromLatin1, toLatin1, toUtf8 } from '../values/bytes.js';
import { leavesOf } from '../values/leaves.js';
import { placeholderFor, PLACEHOLDERS, withPhraseMark, withSuffix } from './placeholder.js';
import { MIN_SECRET_LENGTH } from './secret-index.js';

/**
 * Values to keep out of a trace, by name or in a list. A name, or a place in the list, makes the
 * placeholder. Unset and empty values are skipped, so `process.env.KEY` can be passed as it is.
 */
export type DeclaredSecrets =
  Readonly<Record<string, string | undefined>> | readonly (string | undefined)[];

/** The ways that a secret is written in URLs, in JSON text, in bytes and in base64, by a suffix for each. */
export function spellingsOf(secret: string): [suffix: string, spelling: string][] {
  const bytes = toUtf8(secret);
  const json = JSON.stringify(secret).slice(1, -1);
  return [
    ['url', encodeURIComponent(secret.toWellFormed())],
    ['form', new URLSearchParams({ '': secret }).toString().slice(1)],
    ['json', json],
    ['slash', json.replaceAll('/', '\\/')],
    ['bytes', toLatin1(bytes)],
    // That of a short secret could be ordinary text.
    ['base64', secret.length < MIN_SECRET_LENGTH ? secret : toBase64(bytes)],
  ];
}

/** Each declared secret, in each of its spellings, by its placeholder. */
export function declaredByPlaceholder(secrets: DeclaredSecrets = {}): Map<string, string> {
  const values = new Map<string, string>();
  for (const [name, secret] of Object.entries<unknown>(secrets as Record<string, unknown>)) {
    if (secret === undefined || secret === '') continue;
    // `access_token.2` is the second secret of that name, as its placeholder shows.
    const [, base = name, ordinal] = /^(.+)\.(\d{1,8})$/.exec(name) ?? [];
    const placeholder = placeholderFor(base, ordinal);
    if (typeof secret !== 'string' || values.has(placeholder)) {
      throw new RunError('invalid-option', 'Each of `secrets` must be text, with its own name.', {
        path: '$.secrets',
      });
    }
    values.set(placeholder, secret);
    for (const [suffix, spelling] of spellingsOf(secret)) {
      values.set(withSuffix(placeholder, suffix), spelling);
    }
  }
  return values;
}

/** Puts declared secrets back into what a trace holds. */
export class Restorer {
  readonly #values: ReadonlyMap<string, string>;

  constructor(secrets?: DeclaredSecrets) {
    this.#values = new Map(
      [...declaredByPlaceholder(secrets)].flatMap(([placeholder, secret]) => [
        [placeholder, secret],
        [withPhraseMark(placeholder), secret],
      ]),
    );
  }

  text(text: string): string {
    if (this.#values.size === 0) return text;
    return text.replace(PLACEHOLDERS, (found) => this.#values.get(found) ?? found);
  }

  bytes(bytes: Uint8Array): Uint8Array {
    if (this.#values.size === 0) return bytes;
    const inBytes = (found: string): string =>
      this.#values.get(found.replace(/__$/, '.bytes__')) ?? this.#values.get(found) ?? found;
    return fromLatin1(toLatin1(bytes).replace(PLACEHOLDERS, inBytes));
  }

  json(json: Json): Json {
    if (this.#values.size === 0) return json;
    const box: [Json] = [structuredClone(json)];
    for (const { text, replace } of leavesOf(box)) replace(this.text(text));
    return box[0];
  }
}
