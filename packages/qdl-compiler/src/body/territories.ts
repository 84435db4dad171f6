import type { Anatomy } from '@counterfoil/schemas';
import { fit } from './sketch.js';

/**
 * Deals `nodeIds` over the organs, in order, so that every node owns tissue and every component is
 * tiled. Twins are coloured alike while that takes few owners; a large graph needs each for itself.
 */
export function dealTerritories(
  nodeIds: readonly string[],
  organs: readonly (readonly string[])[],
): Anatomy['owners'] {
  const holders =
    nodeIds.length <= 2 * organs.length ? organs : organs.flat().map((component) => [component]);
  return holders.flatMap((components, index) => {
    const first = Math.floor((index * nodeIds.length) / holders.length);
    const end = Math.floor(((index + 1) * nodeIds.length) / holders.length);
    const nodes = nodeIds.slice(first, Math.max(end, first + 1));
    const border = (place: number): number => fit(place / nodes.length, 0, 1);
    return components.flatMap((component) =>
      nodes.map((node, place): Anatomy['owners'][number] => ({
        node,
        component,
        u: [border(place), border(place + 1)],
      })),
    );
  });
}
