import { isJsonObject, type Json, type PathSegment } from '@counterfoil/canonical-json';

/** The first place at which two values differ, and what each has there. */
export interface Difference {
  readonly path: PathSegment[];
  readonly a: Json | undefined;
  readonly b: Json | undefined;
}

/** Compares two values as canonical JSON would: the order of keys does not count. */
export function firstDifference(a: Json | undefined, b: Json | undefined): Difference | undefined {
  if (a === b) return undefined;
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let index = 0; index < Math.max(a.length, b.length); index++) {
      const found = firstDifference(a[index], b[index]);
      if (found) return inside(index, found);
    }
    return undefined;
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return { path: [], a, b };
  const keys = Object.keys(a);
  for (const key of keys) {
    const found = firstDifference(a[key], Object.hasOwn(b, key) ? b[key] : undefined);
    if (found) return inside(key, found);
  }
  const others = Object.keys(b);
  if (others.length === keys.length) return undefined;
  const added = others.find((key) => !Object.hasOwn(a, key)) ?? '';
  return { path: [added], a: undefined, b: b[added] };
}

function inside(segment: PathSegment, difference: Difference): Difference {
  difference.path.unshift(segment);
  return difference;
}
