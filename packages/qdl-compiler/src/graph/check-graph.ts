import {
  taskGraphSchema,
  type Design,
  type Diagnostic,
  type Json,
  type Lens,
  type TaskGraph,
} from '@counterfoil/schemas';
import { diagnosticAt, quote, refusal } from '../errors.js';
import { conform } from '../json/boundary.js';
import { checkWiring, parameterFaults } from './wiring.js';

/** Checks the shape, parameters, wiring and design of a graph. Refuses with `invalid-source`. */
export function checkGraph(json: Json): TaskGraph {
  const graph = conform(taskGraphSchema, json, { code: 'invalid-source' });
  const nodes = graph.nodes.map((node, index) => ({ ...node, node, at: ['nodes', index] }));
  const diagnostics = nodes.flatMap(({ node, at }) => parameterFaults(node, at));
  checkWiring(nodes, graph.outputs, diagnostics);
  if (graph.design) diagnostics.push(...designFaults(graph, graph.design));
  if (diagnostics.length > 0) throw refusal('invalid-source', diagnostics);
  return graph;
}

/** Where a well-formed design and its graph disagree about the nodes. */
export function designFaults(graph: TaskGraph, { anatomy, chroma }: Design): Diagnostic[] {
  const at = ['design', 'anatomy', 'owners'];
  const owning = new Set(anatomy.owners.map(({ node }) => node));
  return [
    ...unknownNodes(graph, anatomy.owners, at),
    ...graph.nodes
      .filter(({ id }) => !owning.has(id))
      .map(({ id }) => diagnosticAt(at, 'missing', `The node ${quote(id)} owns no tissue.`)),
    ...lensFaults(graph, chroma?.lens, ['design', 'chroma', 'lens']),
  ];
}

/** The bindings of a lens that name no node of the graph. */
export function lensFaults(graph: TaskGraph, lens: Lens | undefined, at: string[]): Diagnostic[] {
  return lens ? unknownNodes(graph, lens.bindings, [...at, 'bindings']) : [];
}

function unknownNodes(graph: TaskGraph, users: { node: string }[], at: string[]): Diagnostic[] {
  const ids = new Set(graph.nodes.map(({ id }) => id));
  return users.flatMap(({ node }, index) =>
    ids.has(node)
      ? []
      : diagnosticAt([...at, index, 'node'], 'reference', `There is no node ${quote(node)}.`),
  );
}
