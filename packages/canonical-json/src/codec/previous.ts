import { isJsonObject, type Json } from '../json.js';
import { TAG } from './tags.js';

export function memberOf(json: Json | undefined, key: string): Json | undefined {
  return isJsonObject(json) && Object.hasOwn(json, key) ? json[key] : undefined;
}

/** Whether `value` is plain data that is equal to `json`, and so needs no encoding of its own. */
export function encodesAs(value: unknown, json: Json | undefined): boolean {
  if (typeof json !== 'object' || json === null)
    return json !== undefined && Object.is(value, json);
  if (typeof value !== 'object' || value === null) return false;
  if (Object.getPrototypeOf(value) !== Object.getPrototypeOf(json)) return false;
  if (Array.isArray(json)) {
    const items = value as unknown[];
    return items.length === json.length && json.every((item, at) => encodesAs(items[at], item));
  }
  const keys = Object.keys(json);
  let count = 0;
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    if (member === undefined) continue;
    if (key !== keys[count++] || key === TAG || !encodesAs(member, json[key])) return false;
  }
  return count === keys.length;
}
