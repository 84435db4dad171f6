// Secrets that only their looks give away. Where they stand says too little to mask them by place,
// so they are learned, and then masked by value.
import { HARMLESS, NAME, nameTest, ORDINARY } from './well-known.js';

/** A name and its value as logs, headers, settings, source code and XML write them. */
const LABELLED = /* @__PURE__ */ new RegExp(
  String.raw`[:=>](?<=(${NAME}|token|jwt|authorization)\\?["']? ?.) ?\\?["']?` +
    String.raw`((?:bearer |basic )?[^\s"'\\<>,;&()[\]{}\x60]{7,4096}[\w=+/!@#$%*-])(?![\w([])`,
  'gi',
);
/** As in `password = config.password2`. */
const VARIABLE = /^(?:\$|(?:[a-z]+\.)+)\w{1,32}$/;

/** Bearer tokens, and keys that their issuers made recognisable: a sign, then the start and the rest. */
const KEY_FORMS: readonly (readonly [sign: string, pattern: RegExp])[] = [
  ['Bearer ', /(Bearer )([\w.~+/-]{7,4096}\w=*)/g],
  ['-', /-(?<=(?<![\w-])((?:sk|glpat|xox[abp])-))([\w-]{20,512})/g],
  ['_', /_(?<=(?<![\w-])((?:[sr]k_live|[sr]k_test|gh[opsu]|github_pat)_))([\w-]{20,512})/g],
  ['AIza', /\b(AIza)([\w-]{35})(?![\w-])/g],
];

/** Tells `learn` of each likely secret in free text. */
export function findLikelySecrets(
  text: string,
  learn: (name: string, value: string) => void,
): void {
  LABELLED.lastIndex = 0;
  for (let match; (match = LABELLED.exec(text));) {
    const [, label = '', value = ''] = match;
    if (isMeant(label, value) && looksRandom(value) && !VARIABLE.test(value)) learn(label, value);
  }
  for (const [sign, pattern] of KEY_FORMS) {
    if (!text.includes(sign)) continue;
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text));) {
      const [, start = '', rest = ''] = match;
      if (looksRandom(rest)) learn('key', start + rest);
    }
  }
}

/** Names that only some values make a secret of. */
export const isLikelyField = /* @__PURE__ */ nameTest(/(?:token|jwt|^pass|^pwd)$/i);

/** Whether the value of such a field is one. */
export function isLikelySecret(name: string, value: string): boolean {
  if (isJwt(value)) return true;
  const isNamed = /^(?:pass|pwd)$|_TOKEN$/.test(name) && !HARMLESS.test(name);
  return isNamed && looksRandom(value) && !value.startsWith('/') && !ORDINARY.test(value);
}

/** Words, such as the `required` of `password: required`, have no digits. */
export function looksRandom(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value);
}

/** A `token` may be a coin or a card, and an `authorization` with no scheme that of a payment. */
function isMeant(label: string, value: string): boolean {
  if (/^authorization$/i.test(label)) return value.includes(' ');
  if (label === 'TOKEN') return !ORDINARY.test(value);
  return !/^(?:token|jwt)$/i.test(label) || isJwt(value);
}

function isJwt(value: string): boolean {
  return /^eyJ[\w-]+\.[\w-]+\./.test(value);
}
