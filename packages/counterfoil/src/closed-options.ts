import { RunnerError, type RunnerErrorCode } from './errors.js';

/** Refuses a name that is not an option: a misspelt `key` or `validators` would drop a safeguard. */
export function assertClosed<Options extends object>(
  options: Options | undefined,
  known: readonly (keyof Options & string)[],
  owner: string,
  code: RunnerErrorCode = 'invalid-option',
): void {
  if (options === undefined) return;
  if (Object(options) !== options) throw new RunnerError(code, `${owner} takes an object.`);
  const stray = Object.keys(options).find((name) => !known.some((option) => option === name));
  if (stray === undefined) return;
  const message = `${owner} has no option ${JSON.stringify(stray)}; it takes ${known.join(', ')}.`;
  throw new RunnerError(code, message, { path: `$.${stray}` });
}
