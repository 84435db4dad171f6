import { QDL_LIMITS, type Json, type TaskGraph, type TaskResult } from '@counterfoil/schemas';
import { diagnose, diagnosticAt, quote, refusal } from '../errors.js';
import { readFields, readJson } from '../json/boundary.js';
import { checkValue } from '../json/bounds.js';
import { copyJson } from '../json/copy.js';
import { jsonBytes } from '../json/size.js';
import { overBudget } from '../source/program.js';
import { checkGraph } from './check-graph.js';
import { evaluateGraph } from './evaluate.js';

/**
 * Runs one cycle of a graph, with `overrides` in place of the literals that have their ids. It
 * checks shape, parameters and values, but no types or units, and makes no execution record.
 */
export function runTask(
  graph: TaskGraph,
  overrides: Readonly<Record<string, Json>> = {},
): TaskResult<TaskGraph> {
  const json = readJson(graph, { code: 'invalid-source' });
  checkSize(json);
  const checked = checkGraph(json);
  for (const [id, value] of Object.entries(readFields(overrides, ['overrides']))) {
    override(checked, id, value);
  }
  checkSize(checked);
  return copyJson(evaluateGraph(checked));
}

function checkSize(graph: unknown): void {
  const bytes = jsonBytes(graph);
  if (bytes > QDL_LIMITS.sourceBytes) throw overBudget('graph', bytes);
}

function override(graph: TaskGraph, id: string, value: unknown): void {
  const at = ['overrides', id];
  const node = graph.nodes.find((candidate) => candidate.id === id);
  if (node?.op !== 'literal') {
    const message = `The graph has no literal ${quote(id)} to override.`;
    throw refusal('invalid-input', [diagnosticAt(at, 'reference', message)]);
  }
  node.params.value = readJson(value, { at });
  try {
    checkValue(node.params.value);
  } catch (caught) {
    throw refusal('invalid-input', [diagnose(caught, at)]);
  }
}
