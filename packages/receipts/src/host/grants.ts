import type { Crossing } from '../trace/trace.js';

/** Whether a list of capabilities (`db`) and single calls (`db.getRow`) covers a call. */
export function covers(
  list: ReadonlySet<string>,
  { capability, name }: Pick<Crossing, 'capability' | 'name'>,
): boolean {
  return list.has(capability) || list.has(`${capability}.${name}`);
}
