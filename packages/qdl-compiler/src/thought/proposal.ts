import { parseResultSchema, type CompileOptions, type Interpretation } from '@counterfoil/schemas';
import { checkIntent } from '../compile/check-intent.js';
import { compileChecked, describeNodes } from '../compile/compile.js';
import { diagnosticAt, quote, refusal } from '../errors.js';
import { readFields, readInput } from '../json/boundary.js';
import { copyJson } from '../json/copy.js';
import type { Interpreted } from './interpret.js';

const at = ['proposal'];

/**
 * Checks a provider's reading of `thought`, and compiles its intent afresh with checked `options`.
 * That does not show that the intent is what the thought meant.
 */
export function checkProposal(
  thought: string,
  proposal: unknown,
  options: CompileOptions,
): Interpreted {
  const fields = readFields(proposal, at);
  // Before the rest, so that the faults of an intent are reported as `compile` reports them.
  const checked =
    fields.status === 'supported' && fields.intent ? checkIntent(fields.intent) : undefined;
  const omitted: Interpretation = {
    diagnostics: [],
    assumptions: checked?.intent.assumptions ?? [],
    sourceMap: checked ? describeNodes(checked.graph) : [],
  };
  const result = readInput(parseResultSchema, { ...omitted, ...fields }, { at });
  checkSpans(result, thought);
  if (result.status !== 'supported') return { result };
  const proposed = checked ?? checkIntent(result.intent);
  const strays = result.sourceMap.flatMap(({ nodeId }, index) =>
    proposed.graph.nodes.some(({ id }) => id === nodeId)
      ? []
      : diagnosticAt(
          [...at, 'sourceMap', index, 'nodeId'],
          'reference',
          `There is no node ${quote(nodeId)}.`,
        ),
  );
  if (strays.length > 0) throw refusal('invalid-input', strays);
  return { result, compiled: compileChecked(proposed, options, copyJson(result.sourceMap)) };
}

function checkSpans(result: Interpretation, thought: string): void {
  const faults = (['diagnostics', 'sourceMap'] as const).flatMap((list) =>
    result[list].flatMap(({ span }, index) =>
      span && span.end > thought.length
        ? diagnosticAt(
            [...at, list, index, 'span'],
            'reference',
            'The span ends after the thought.',
          )
        : [],
    ),
  );
  if (faults.length > 0) throw refusal('invalid-input', faults);
}
