import type { Json, JsonObject, PathSegment } from '@counterfoil/canonical-json';

/** A string inside an encoded value. Encoded bytes count as text, one character for each byte. */
export interface Leaf {
  readonly path: readonly PathSegment[];
  readonly text: string;
  readonly replace: (text: string) => void;
}

/** Every string inside `box`. Box a value as `[value]`, so that it can itself be replaced. */
export function leavesOf(box: Json[]): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (container: Json[] | JsonObject, above: readonly PathSegment[]): void => {
    const members = container as JsonObject;
    const isBytes = members.$cf === 'Uint8Array' || members.$cf === 'Buffer';
    for (const [key, member] of Object.entries(members)) {
      const path = container === box ? [] : [...above, Array.isArray(container) ? +key : key];
      if (typeof member === 'object' && member !== null) visit(member, path);
      if (typeof member !== 'string' || key === '$cf') continue;
      leaves.push({
        path,
        text: isBytes ? atob(member) : member,
        replace: (text) => (members[key] = isBytes ? btoa(text) : text),
      });
    }
  };
  visit(box, []);
  return leaves;
}
