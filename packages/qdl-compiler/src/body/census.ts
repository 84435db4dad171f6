import type { Role, TaskGraph } from '@counterfoil/schemas';
import { runOrder } from '../graph/order.js';
import { roleOf } from '../operations/table.js';
import { scramble } from './dice.js';

/** What a body takes from its graph. */
export interface Census {
  /** Nodes on the longest path from an input. */
  readonly depth: number;
  /** Uses of a value after its first. */
  readonly forks: number;
  /** Inputs of a step after its first. */
  readonly merges: number;
  readonly roles: ReadonlySet<Role>;
  /** A hash of the operations and their wiring. Names, values and listing order play no part. */
  readonly signature: number;
  /** The deepest nodes first. */
  readonly nodeIds: readonly string[];
}

/** Measures a valid graph. */
export function takeCensus(graph: TaskGraph): Census {
  const measured = new Map<string, { depth: number; hash: number }>();
  let signature = 0;
  for (const { id, op, inputs } of runOrder(graph)) {
    let depth = 1;
    let hash = 0;
    for (let i = 0; i < op.length; i++) hash = scramble(hash + op.charCodeAt(i));
    for (const input of inputs.flatMap((name) => measured.get(name) ?? [])) {
      depth = Math.max(depth, input.depth + 1);
      hash = scramble(hash + input.hash);
    }
    measured.set(id, { depth, hash });
    signature = (signature + hash) >>> 0;
  }
  const deepestFirst = [...measured].sort(([, a], [, b]) => b.depth - a.depth);
  const edges = graph.nodes.flatMap(({ inputs }): readonly string[] => inputs);
  return {
    depth: deepestFirst[0]?.[1].depth ?? 0,
    forks: edges.length - new Set(edges).size,
    merges: edges.length - graph.nodes.filter(({ inputs }) => inputs.length > 0).length,
    roles: new Set(graph.nodes.map(({ op }) => roleOf(op))),
    signature,
    nodeIds: deepestFirst.map(([id]) => id),
  };
}
