import type { Owner } from '@counterfoil/schemas';
import { fit, HUB } from './sketch.js';

/**
 * Deals `nodeIds` over the organs, in order, so that every node owns tissue and every component is
 * tiled. Twins are coloured alike while that takes few owners; a large graph needs each for itself.
 */
export function dealTerritories(
  nodeIds: readonly string[],
  organs: ReadonlyMap<string, readonly string[]>,
): Owner[] {
  // Hubs are hidden among their limbs, so no node may depend on one to be seen.
  const visible = [...organs].flatMap(([organ, twins]) => (organ === HUB ? [] : [twins]));
  const holders =
    nodeIds.length <= 2 * visible.length ? visible : visible.flat().map((component) => [component]);
  const dealt = holders.flatMap((components, index) => {
    const first = Math.floor((index * nodeIds.length) / holders.length);
    const end = Math.floor(((index + 1) * nodeIds.length) / holders.length);
    return tile(components, nodeIds.slice(first, Math.max(end, first + 1)));
  });
  return [...dealt, ...tile(organs.get(HUB) ?? [], nodeIds.slice(0, 1))];
}

function tile(components: readonly string[], nodes: readonly string[]): Owner[] {
  const border = (place: number): number => fit(place / nodes.length, 0, 1);
  return components.flatMap((component) =>
    nodes.map((node, place): Owner => ({ node, component, u: [border(place), border(place + 1)] })),
  );
}
