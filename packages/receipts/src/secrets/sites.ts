import type { Json, JsonObject } from '@counterfoil/canonical-json';
import type { Crossing, CrossingDetail, SecretSite } from '../trace/trace.js';
import { leafAt, leavesOf } from '../values/leaves.js';
import { isPhrase, PLACEHOLDER_START, PLACEHOLDERS, withoutPhraseMark } from './placeholder.js';

/** Enough to tell where a secret ends, and too little to give the text away. */
const UNTIL = /^(?:(?!__secret\.).){0,4}/su;
/** Fewer sites than this cost little to repeat. */
const MIN_INHERITED_SITES = 16;
const MAX_REMEMBERED_CALLS = 32;

/** Where the placeholders of a masked value stand. */
export function sitesIn(masked: Json): SecretSite[] {
  return leavesOf([masked]).flatMap(({ path, text }) =>
    [...text.matchAll(PLACEHOLDERS)].map(({ 0: placeholder, index }) => {
      const rest = text.slice(index + placeholder.length);
      return { path, at: index, placeholder, until: UNTIL.exec(rest)?.[0] ?? '' };
    }),
  );
}

/** Lists the sites of a run's calls, so that those of a resent history are stored once. */
export class SiteLister {
  readonly #latest = new Map<string, { seq: number; keys: Set<string> }>();

  list({ seq, name }: Crossing, masked: Json): CrossingDetail {
    const sites = sitesIn(masked);
    if (sites.length < MIN_INHERITED_SITES) return { secrets: sites };
    const byKey = new Map(sites.map((site) => [JSON.stringify(site), site]));
    const latest = this.#latest.get(name);
    if (this.#latest.size >= MAX_REMEMBERED_CALLS) this.#latest.clear();
    this.#latest.set(name, { seq, keys: new Set(byKey.keys()) });
    if (!latest || ![...latest.keys].every((key) => byKey.delete(key))) return { secrets: sites };
    return { secrets: [...byKey.values()], secretsFrom: latest.seq };
  }
}

/** All the sites of a crossing, those that it inherits from earlier `calls` included. */
export function sitesOf(crossing: Crossing | undefined, calls: readonly Crossing[]): SecretSite[] {
  const lists: (readonly SecretSite[])[] = [];
  for (let link = crossing; link; link = calls[link.detail?.secretsFrom ?? -1]) {
    lists.push(link.detail?.secrets ?? []);
  }
  return lists.flat();
}

/** `json`, in which whatever key stands at each site has become that site's placeholder. */
export function maskSites(json: Json, sites: readonly SecretSite[]): Json {
  const byLeaf = new Map<string, [SecretSite, ...SecretSite[]]>();
  for (const site of sites.toSorted((a, b) => a.at - b.at)) {
    const key = JSON.stringify(site.path);
    if (!byLeaf.get(key)?.push(site)) byLeaf.set(key, [site]);
  }
  const box: [Json] = [json];
  const copies = new Set<Json[] | JsonObject>();
  for (const own of byLeaf.values()) {
    const leaf = leafAt(box, own[0].path, copies);
    leaf?.replace(maskText(leaf.text, own));
  }
  return box[0];
}

function maskText(text: string, sites: readonly SecretSite[]): string {
  let masked = '';
  let offset = 0;
  /** Placeholders that touch stand for one stretch of text. */
  let run = '';
  for (const [index, { at, placeholder, until }] of sites.entries()) {
    const isLast = index === sites.length - 1;
    const start = offset + at - run.length - masked.length;
    run += placeholder;
    if (until === '' && !isLast) continue;
    const end = text.startsWith(run, start)
      ? start + run.length
      : endOf(text, start, until, isLast);
    if (start >= offset && end > start && canStandFor(text.slice(start, end), run, text)) {
      masked += text.slice(offset, start) + run;
      offset = end;
    }
    run = '';
  }
  return masked + text.slice(offset);
}

function endOf(text: string, start: number, until: string, isLast: boolean): number {
  // A short ending, such as a full stop, may occur inside the key too.
  const endsText = isLast && until.length < 4 && text.endsWith(until);
  return endsText ? text.length - until.length : text.indexOf(until, start + 1);
}

/** Another placeholder is another secret, and added words or parameters are a changed text. */
function canStandFor(key: string, placeholder: string, text: string): boolean {
  const plain = withoutPhraseMark(placeholder);
  if (key.includes(PLACEHOLDER_START)) return key === plain;
  return key === text || plain !== placeholder || !isPhrase(key);
}
