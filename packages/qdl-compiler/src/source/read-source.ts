import { canonicalize } from '@counterfoil/canonical-json';
import { QDL_LIMITS, type Json } from '@counterfoil/schemas';
import { QuinelingError, quote } from '../errors.js';
import { checkGraph } from '../graph/check-graph.js';
import { evaluateGraph } from '../graph/evaluate.js';
import { boundedCopy, jsonRefusal } from '../json/boundary.js';
import { repeatedKey } from '../json/text.js';
import { overBudget, programOf, type Program } from './program.js';

/** Room for the largest source after an editor has indented it. */
const MAX_TEXT_LENGTH = 4 * 1024 * 1024;
const SOURCE = { code: 'invalid-source' } as const;

/**
 * The program that a source text holds, however its JSON is spaced. Refuses with `invalid-source`
 * unless it is exactly the constructor around a graph that has a design and runs.
 */
export function readSource(text: string): Program {
  if (text.length > MAX_TEXT_LENGTH) throw overBudget('source', text.length);
  const parsed = parse(text);
  const canonical = canonicalSource(parsed);
  const repeated = text === canonical ? undefined : repeatedKey(text);
  if (repeated !== undefined) {
    const message = `A record of the source has the key ${quote(repeated.key)} twice; pass an unedited source.`;
    throw new QuinelingError('invalid-source', message);
  }
  const [, repeats, task] = operand(parsed, [2, 1, 2, 1]);
  const [, json] = operand(task, [1]);
  if (json === undefined || !isRepeatCount(repeats)) throw notAProgram();
  const { design, ...rest } = checkGraph(boundedCopy(json, SOURCE));
  if (design === undefined) throw new QuinelingError('invalid-source', 'The graph has no design.');
  // Rebuilding the source checks all of it, and that the two copies of the graph are the same.
  const program = programOf({ ...rest, design }, repeats);
  if (program.source !== canonical) throw notAProgram();
  evaluateGraph(program.graph, 'invalid-source');
  return program;
}

function parse(text: string): Json {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(text.trim()) as Json;
  } catch (cause) {
    // Spaces do not count, so that a reindented source that was cut short is told so.
    const size = text.replace(/\s+/g, '').length;
    if (size > QDL_LIMITS.sourceBytes) throw overBudget('source', size);
    throw new QuinelingError(
      'invalid-source',
      'The source is not JSON; it may have been cut short.',
      { cause },
    );
  }
}

function canonicalSource(parsed: Json): string {
  let canonical: string;
  try {
    canonical = canonicalize(parsed);
  } catch (caught) {
    throw jsonRefusal(caught, SOURCE);
  }
  const bytes = new TextEncoder().encode(canonical).length;
  if (bytes > QDL_LIMITS.sourceBytes) throw overBudget('source', bytes);
  return canonical;
}

/** The term that `indexes` lead to, or an empty one. */
function operand(term: Json | undefined, indexes: readonly number[]): Json[] {
  const found = indexes.reduce((at, index) => (Array.isArray(at) ? at[index] : undefined), term);
  return Array.isArray(found) ? found : [];
}

function isRepeatCount(value: Json | undefined): value is number {
  return Number.isInteger(value) && Number(value) >= 1 && Number(value) <= QDL_LIMITS.repeats;
}

function notAProgram(): QuinelingError {
  return new QuinelingError(
    'invalid-source',
    'The source is not the QDL constructor around one graph; pass the unedited source of an artifact.',
  );
}
