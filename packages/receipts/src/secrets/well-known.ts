/** How the name of a secret ends. */
export const NAME =
  '(?:(?:access|refresh|o?auth|api|session|bearer|security|private|secret|bot)[-_]?token|' +
  '(?:api|secret|private|secret[-_]?access)[-_]?key|' +
  'secret|passw(?:or)?d|passphrase|cookie)';

/**
 * A prefix is allowed, as in `OPENAI_API_KEY`, `dbPassword` and `client_secret`. A
 * `paymentAuthorization` is ordinary data.
 */
const FIELD = `(?:[\\w.-]{0,40}?${NAME}|(?:proxy[-_]?|http_|x-)?authorization|id[-_]?token)`;

/** Whether a member of this name holds a secret. */
export const isSecretField = /* @__PURE__ */ nameTest(new RegExp(`^${FIELD}$`, 'i'));

const CREDENTIAL =
  /(?:^|[-_])(?:auth(?:entication|orization)?|(?:access|app|auth|client|subscription)?key|token|credentials?|signature|sig|jwt|session(?:-?id)?)$/i;
export const HARMLESS =
  /^access-control|idempoten|(?:^|[-_])(?:page|pagination|next|continuation|cursor|sync|cache|partition|surrogate|sort)[-_]/i;

/** Headers and query parameters are held to a wider list of names than fields are. */
export const isCredential = /* @__PURE__ */ nameTest({
  test: (name) => isSecretField(name) || (CREDENTIAL.test(name) && !HARMLESS.test(name)),
});

/** Names repeat, and looking one up costs less than matching it. */
export function nameTest(rule: { test(name: string): boolean }): (name: string) => boolean {
  const verdicts = new Map<string, boolean>();
  return (name) => {
    if (name.length > 64) return false;
    let verdict = verdicts.get(name);
    if (verdict === undefined) {
      if (verdicts.size >= 4096) verdicts.clear();
      verdicts.set(name, (verdict = rule.test(name)));
    }
    return verdict;
  };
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

/** What a parameter called `key` or `token` also holds: a file's path, an email, a chain address. */
export const ORDINARY = /^(?:0x[\da-f]{40}|[^@]*?(?:[/@]|%2f|%40)[\w-]{1,128}\.[a-z]{2,4})$/i;

/** Whether a query's parameter, or a header, holds a secret. */
export function isSecretParameter(name: string, value: string): boolean {
  return isSecretField(name) || (value.length >= 8 && isCredential(name) && !ORDINARY.test(value));
}

const unescapeJson = (value: string): string => JSON.parse(`"${value}"`) as string;
const unescapeForm = (value: string): string => decodeURIComponent(value.replaceAll('+', ' '));
const fieldName = (name: string): string | undefined => (isSecretField(name) ? name : undefined);
const parameterName = (name: string, value: string): string | undefined =>
  isSecretParameter(name, value) ? name : undefined;

export const SECRET_PATTERNS: readonly SecretPattern[] = [
  {
    // The user and password of a URL.
    sign: '@',
    pattern: /:\/\/([^\s"/:@\\]{0,256}:)?([^\s"/?#\\]{1,1024})(?=@)/g,
    nameOf: (user, value) => (user || value.length >= 16 ? 'url' : undefined),
    unescape: decodeURIComponent,
  },
  {
    // A URL's password with a slash left unescaped, which is told from a path by having no port.
    sign: '@',
    pattern: /:\/\/([\w.%-]{0,256}:)(?!\d{1,5}[/?#])([^\s"/@\\]{0,256}\/[^\s"@\\]{0,256})(?=@)/g,
    nameOf: () => 'url',
    unescape: decodeURIComponent,
  },
  {
    // A query, a form or a connection string. A quote or a bracket ends it only at a word's end.
    sign: '=',
    pattern:
      /(?:^|[?&#;[]|\\u0026|%5B)([\w.-]{3,64})(?:\]|%5D)?=((?:[^\s"'&#;<>\\?)]|[')]{1,8}(?=[\w%!*~(&])){1,16384})/g,
    nameOf: parameterName,
    unescape: unescapeForm,
  },
  {
    // The query of a URL that is itself a parameter.
    sign: '%3D',
    pattern: /%(?:3F|26|23)([\w.-]{3,64})%3D((?:[\w.~-]|%(?!2[36]|3F)){1,16384})/g,
    nameOf: parameterName,
    unescape: (value) => unescapeForm(unescapeForm(value)),
  },
  {
    // JSON text. Looking back from each colon is far quicker than trying a name at each quote.
    sign: '"',
    pattern: /* @__PURE__ */ new RegExp(
      String.raw`:(?<="(${FIELD})"\s*:)\s*"((?:[^"\\]|\\.){1,65536})(?=")`,
      'gi',
    ),
    nameOf: fieldName,
    unescape: unescapeJson,
  },
  {
    // JSON text inside JSON text, which is how a model's tool calls arrive.
    sign: '\\"',
    pattern: /* @__PURE__ */ new RegExp(
      String.raw`:(?<=\\"(${FIELD})\\"\s*:)\s*\\"((?:[^"\\]|\\\\\\["\\]|\\\\?[^"\\]){1,65536})(?=\\")`,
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

/** The `user:password` of a Basic credential. */
export function basicLogin(value: string): string | undefined {
  const login = /^basic ((?:[\da-z+/]{4})*(?:[\da-z+/]{2}==|[\da-z+/]{3}=)?)$/i.exec(value)?.[1];
  return login ? atob(login) : undefined;
}
