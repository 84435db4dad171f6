import type { PathSegment } from '@counterfoil/canonical-json';
import type { Diagnostic, GraphNode } from '@counterfoil/schemas';
import { diagnose, diagnosticAt, quote } from '../errors.js';
import { checkValue } from '../json/bounds.js';
import { ancestorsOf, readyOrder, type Dependent } from './order.js';

/** A node's place in a graph and in the document that it came from. */
export interface Placed extends Dependent {
  readonly at: readonly PathSegment[];
  /** Absent if the node is malformed. Its id and wires still count, so others are not blamed. */
  readonly node?: GraphNode | undefined;
}

/**
 * Adds a diagnostic for each repeated id, dangling reference and cycle. Returns the nodes that can
 * be put in order, without the later holders of a repeated id.
 */
export function checkWiring<Node extends Placed>(
  nodes: readonly Node[],
  outputs: readonly string[],
  diagnostics: Diagnostic[],
): Node[] {
  const byId = new Map<string, Node>();
  for (const node of nodes) {
    if (!byId.has(node.id)) byId.set(node.id, node);
    else
      diagnostics.push(diagnosticAt([...node.at, 'id'], 'duplicate', 'This id is already used.'));
  }
  const checkReferences = (ids: readonly string[], at: readonly PathSegment[]): void =>
    ids.forEach((id, index) => {
      if (byId.has(id)) return;
      const message = `No input or step has the id ${quote(id)}.`;
      diagnostics.push(diagnosticAt([...at, index], 'reference', message));
    });
  for (const { inputs, at } of nodes) checkReferences(inputs, [...at, 'inputs']);
  checkReferences(outputs, ['outputs']);

  const distinct = [...byId.values()];
  const order = readyOrder(distinct);
  if (order.length < distinct.length) {
    for (const { id, inputs, at } of distinct) {
      if (!ancestorsOf(distinct, inputs).has(id)) continue;
      diagnostics.push(diagnosticAt(at, 'cycle', `${quote(id)} depends on its own result.`));
    }
  }
  return order;
}

/** The faults of a node's parameters that its schema cannot see. */
export function parameterFaults(node: GraphNode, at: readonly PathSegment[]): Diagnostic[] {
  if (node.op === 'report' && node.params.labels.length !== node.inputs.length) {
    return [
      diagnosticAt([...at, 'params', 'labels'], 'parameter', 'Give one label for each input.'),
    ];
  }
  try {
    if ('value' in node.params) checkValue(node.params.value);
    return [];
  } catch (caught) {
    return [diagnose(caught, [...at, 'params', 'value'])];
  }
}
