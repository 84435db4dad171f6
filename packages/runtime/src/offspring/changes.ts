import { digest } from '@counterfoil/canonical-json';
import type { Compiled } from '@counterfoil/qdl-compiler';
import { runOrder } from '@counterfoil/qdl-compiler/internal';
import type { Graph, TaskGraph } from '@counterfoil/schemas';
import type { OffspringChanges } from './types.js';

/** What is new in a child: each flag holds if it differs in that way from every one of `models`. */
export function changesFrom(models: readonly Compiled[], child: Compiled): OffspringChanges {
  const differsIn = (aspect: (graph: Graph) => string): boolean => {
    const own = aspect(child.program.graph);
    return models.every(({ program }) => aspect(program.graph) !== own);
  };
  return {
    sourceChanged: models.every(({ program }) => program.id !== child.program.id),
    taskSyntaxChanged: differsIn(taskDigest),
    bodyChanged: differsIn(bodyDigest),
  };
}

/** A digest of what a graph computes, whatever its nodes are called and however they are listed. */
export function taskDigest(graph: TaskGraph): string {
  const digests = new Map<string, string>();
  for (const { id, op, inputs, params } of runOrder(graph)) {
    digests.set(id, digest([op, params, inputs.map((input) => digests.get(input))]));
  }
  return digest(graph.outputs.map((id) => digests.get(id)));
}

function bodyDigest({ design: { anatomy, motion, chroma } }: Graph): string {
  return digest([anatomy.components, motion, chroma?.strength ?? 0]);
}
