import { UsageError } from '../usage-error.js';

/** How many matches to fetch for `onlyMatch`. */
export const MATCHES_SHOWN = 6;

/** The one id among those that begin with `prefix`. */
export function onlyMatch(
  kind: 'run' | 'operation',
  prefix: string,
  ids: readonly string[],
): string {
  const [first, second] = ids;
  if (first === undefined || prefix === '') {
    const listing = kind === 'run' ? 'runs' : 'ops';
    const advice = `\`counterfoil ${listing}\` lists them.`;
    throw new UsageError('not-found', `No ${kind} has the id "${prefix}". ${advice}`);
  }
  if (second === undefined) return first;
  const matches = ids.join(', ') + (ids.length === MATCHES_SHOWN ? ', …' : '');
  throw new UsageError('ambiguous-id', `"${prefix}" could be ${matches}. Give more of the id.`);
}

/**
 * Whether the start of an id ends in a number, and so reads as an id of its own: `refund:1` beside
 * `refund:17` or `refund:1:fee`. Part of a random id, such as `refund:3f9a1`, does not.
 */
export function couldBeAnotherId(prefix: string, id: string): boolean {
  const rest = id.slice(prefix.length);
  return rest !== '' && /(^|[^a-z\d])[a-z]*\d+$/i.test(prefix) && /^\d*([^a-z\d]|$)/i.test(rest);
}
