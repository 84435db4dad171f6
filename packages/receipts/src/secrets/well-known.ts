const NAME =
  '(?:(?:access|refresh|o?auth|api|session|bearer|security|private)[-_]?token|' +
  '(?:api|secret|private|secret[-_]?access)[-_]?key|' +
  'secret|passw(?:or)?d|passphrase|authorization|cookie)';

/** A prefix is allowed, as in `OPENAI_API_KEY`, `dbPassword` and `client_secret`. */
const FIELD = `(?:[\\w-]{0,40}?${NAME}|id[-_]?token)`;
const WHOLE_FIELD = /* @__PURE__ */ new RegExp(`^${FIELD}$`, 'i');

const MAX_CACHED_NAMES = 4096;
const verdicts = /* @__PURE__ */ new Map<string, boolean>();

/** Whether a member of this name holds a secret. */
export function isSecretField(name: string): boolean {
  if (name.length < 6 || name.length > 64) return false;
  let verdict = verdicts.get(name);
  if (verdict === undefined) {
    if (verdicts.size >= MAX_CACHED_NAMES) verdicts.clear();
    verdicts.set(name, (verdict = WHOLE_FIELD.test(name)));
  }
  return verdict;
}

const CREDENTIAL = /(?:^|[-_])(?:auth|key|token|credentials?|signature|sig|jwt|session(?:-?id)?)$/i;
const HARMLESS =
  /^access-control|idempot|page|next|continu|cursor|sync|cache|partition|surrogate|sort/i;

/** Headers and query parameters are held to a wider list of names than fields are. */
export function isCredential(name: string): boolean {
  return isSecretField(name) || (CREDENTIAL.test(name) && !HARMLESS.test(name));
}

/** A way that text holds a named secret. The match ends with the value. */
export interface SecretPattern {
  /** Text without this cannot match, and is quick to rule out. */
  readonly sign: string;
  /** Its groups are the name and the value. */
  readonly pattern: RegExp;
  /** The name to give the secret, or nothing if this match is not one. */
  readonly nameOf: (name: string, value: string) => string | undefined;
  readonly unescape: (value: string) => string;
}

const unescapeJson = (value: string): string => JSON.parse(`"${value}"`) as string;
const fieldName = (name: string): string | undefined => (isSecretField(name) ? name : undefined);

export const SECRET_PATTERNS: readonly SecretPattern[] = [
  {
    // The user and password of a URL.
    sign: '@',
    pattern: /:\/\/([^\s"/:@\\]{0,256}:)?([^\s"/?#\\]{1,1024})(?=@)/g,
    nameOf: (user, value) => (user || value.length >= 16 ? 'url' : undefined),
    unescape: decodeURIComponent,
  },
  {
    // A query, a form or a connection string.
    sign: '=',
    pattern: /(?:^|[?&#;]|\\u0026)([\w-]{3,64})=([^\s"'&#;<>\\?)]{1,16384})/g,
    nameOf: (name, value) => (value.length >= 8 && isCredential(name) ? name : fieldName(name)),
    unescape: (value) => decodeURIComponent(value.replaceAll('+', ' ')),
  },
  {
    // JSON text.
    sign: '"',
    pattern: /* @__PURE__ */ new RegExp(
      String.raw`"(${FIELD})"\s*:\s*"((?:[^"\\]|\\.){1,65536})(?=")`,
      'gi',
    ),
    nameOf: fieldName,
    unescape: unescapeJson,
  },
  {
    // JSON text inside JSON text, which is how a model's tool calls arrive.
    sign: '\\"',
    pattern: /* @__PURE__ */ new RegExp(
      String.raw`\\"(${FIELD})\\"\s*:\s*\\"((?:[^"\\]|\\\\\\["\\]|\\\\?[^"\\]){1,65536})(?=\\")`,
      'gi',
    ),
    nameOf: fieldName,
    unescape: (value) => unescapeJson(unescapeJson(value)),
  },
];

/** Replaces the secret parts of a field or a header: each cookie's value, or a scheme's token. */
export function replaceSecretParts(
  name: string,
  value: string,
  replace: (secret: string) => string,
): string {
  if (/set-?cookie$/i.test(name)) return value.replace(/(?<=^[^=]*=)[^;]+|^[^=]+$/, replace);
  if (/cookie$/i.test(name)) return value.replace(/(?<==)[^;]+|^[^=]+$/g, replace);
  const scheme = /^(?:bearer|basic|token) /i.exec(value)?.[0] ?? '';
  return scheme + replace(value.slice(scheme.length));
}
