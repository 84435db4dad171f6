import type { Json } from '@counterfoil/canonical-json';
import type { SecretSite } from '../trace/trace.js';
import { leavesOf } from '../values/leaves.js';
import { PLACEHOLDER_START, PLACEHOLDERS } from './placeholder.js';

/** Enough to tell where a secret ends, and too little to give the text away. */
const UNTIL = /^(?:(?!__secret\.).){0,4}/su;

/** Where the placeholders of a masked value stand. */
export function sitesIn(masked: Json): SecretSite[] {
  return leavesOf([masked]).flatMap(({ path, text }) =>
    [...text.matchAll(PLACEHOLDERS)].map(({ 0: placeholder, index }) => {
      const rest = text.slice(index + placeholder.length);
      return { path, at: index, placeholder, until: UNTIL.exec(rest)?.[0] ?? '' };
    }),
  );
}

/** A copy of `json` in which whatever key stands at each site has become that site's placeholder. */
export function maskSites(json: Json, sites: readonly SecretSite[]): Json {
  const box: [Json] = [structuredClone(json)];
  const leaves = new Map(leavesOf(box).map((leaf) => [JSON.stringify(leaf.path), { ...leaf }]));
  for (const { path, at, placeholder, until } of sites) {
    const leaf = leaves.get(JSON.stringify(path));
    if (!leaf) continue;
    const { text } = leaf;
    const end = until === '' ? text.length : text.indexOf(until, at + 1);
    const key = text.slice(at, Math.max(end, at));
    // Another placeholder is another secret, and words in a sentence are a changed text.
    if (key === '' || key.includes(PLACEHOLDER_START) || (key !== text && /\s/.test(key))) continue;
    leaf.replace((leaf.text = text.slice(0, at) + placeholder + text.slice(end)));
  }
  return box[0];
}
