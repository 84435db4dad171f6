import type { Json, JsonObject, PathSegment } from '@counterfoil/canonical-json';

/** A string inside an encoded value. Encoded bytes count as text, one character for each byte. */
export interface Leaf {
  readonly path: readonly PathSegment[];
  readonly text: string;
  readonly replace: (text: string) => void;
}

type Container = Json[] | JsonObject;

/** Every string inside `box`. Box a value as `[value]`, so that it can itself be replaced. */
export function leavesOf(box: Json[]): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (container: Container, above: readonly PathSegment[]): void => {
    for (const [key, member] of Object.entries(container)) {
      const path = container === box ? [] : [...above, Array.isArray(container) ? +key : key];
      if (typeof member === 'object' && member !== null) visit(member, path);
      const leaf = leafIn(container, key, path);
      if (leaf) leaves.push(leaf);
    }
  };
  visit(box, []);
  return leaves;
}

/**
 * The string at `path` in a boxed value, if there is one. The containers on the way become copies,
 * unless they are among `copies` already, so replacing it changes nothing outside the box.
 */
export function leafAt(
  box: Json[],
  path: readonly PathSegment[],
  copies: Set<Container>,
): Leaf | undefined {
  let container: Container = box;
  let key: PathSegment = 0;
  for (const segment of path) {
    const members = container as JsonObject;
    const inner: Json | undefined = members[key];
    if (typeof inner !== 'object' || !inner || !Object.hasOwn(inner, segment)) return undefined;
    container = copies.has(inner) ? inner : Array.isArray(inner) ? [...inner] : { ...inner };
    copies.add((members[key] = container));
    key = segment;
  }
  return leafIn(container, key, path);
}

function leafIn(container: Container, key: PathSegment, path: Leaf['path']): Leaf | undefined {
  const members = container as JsonObject;
  const member = members[key];
  if (typeof member !== 'string' || key === '$cf') return undefined;
  const isBytes = members.$cf === 'Uint8Array' || members.$cf === 'Buffer';
  return {
    path,
    text: isBytes ? atob(member) : member,
    replace: (text) => (members[key] = isBytes ? btoa(text) : text),
  };
}
