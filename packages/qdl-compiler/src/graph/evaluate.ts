import type { Effect, GraphNode, Json, TaskGraph, TaskResult } from '@counterfoil/schemas';
import { diagnose, refusal, within, type QuinelingErrorCode } from '../errors.js';
import { checkValue } from '../json/bounds.js';
import type { Sizes } from '../json/size.js';
import { valueOfStep } from '../operations/table.js';
import { runOrder } from './order.js';

/**
 * Runs one cycle of a graph that has been checked, and refuses with `code` if a node fails. The
 * result shares its parts with the graph and with itself, so measure it before copying it.
 */
export function evaluateGraph<Checked extends TaskGraph>(
  graph: Checked,
  code: QuinelingErrorCode = 'execution-failed',
): TaskResult<Checked> {
  const values = new Map<string, Json>();
  const valueOf = (id: string): Json => values.get(id) ?? null;
  const sizes: Sizes = new Map();
  const trace = runOrder(graph).map((node) => {
    const inputs = node.inputs.map(valueOf);
    try {
      const value = evaluateNode(node, inputs, sizes);
      values.set(node.id, value);
      return { edge: node.id, rule: node.op, inputs, value };
    } catch (caught) {
      throw refusal(code, [diagnose(caught, ['nodes', graph.nodes.indexOf(node)])]);
    }
  });
  const effects = trace.flatMap(({ rule, value }) =>
    rule === 'action' && isSimulated(value) ? [value] : [],
  );
  return { output: graph.outputs.map(valueOf), trace, effects, graph };
}

/** The value of a checked node, held to the limits on values. Throws a `Fault`. */
export function evaluateNode(node: GraphNode, inputs: readonly Json[], sizes: Sizes): Json {
  if (node.op === 'literal') return node.params.value;
  const value = valueOfStep(node, inputs);
  try {
    checkValue(value, sizes);
  } catch (caught) {
    throw within('result', caught);
  }
  return value;
}

function isSimulated(receipt: Json): receipt is Json & Effect {
  return (receipt as { status: string }).status === 'simulated';
}
