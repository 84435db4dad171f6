import { isJsonObject } from '@counterfoil/canonical-json';
import {
  QDL_LIMITS,
  type Diagnostic,
  type IntentInput,
  type Json,
  type SourceMapping,
  type Span,
} from '@counterfoil/schemas';
import { checkIntent, type CheckedIntent } from '../compile/check-intent.js';
import { describeNodes } from '../compile/compile.js';
import { diagnose, refusal } from '../errors.js';
import { readJson } from '../json/boundary.js';
import { ONE } from '../types/units.js';
import { Draft } from './draft.js';
import { holdsNumbers, inferType } from './infer.js';
import { readStages } from './stages.js';
import { readStart } from './starts.js';
import { Unclear, Words } from './words.js';

/** One thought on its way to an intent. It remembers which words gave which part. */
export class Reading {
  readonly assumptions: string[] = [];
  readonly sourceMap: SourceMapping[] = [];
  readonly #thought: string;
  readonly #words: Words;
  /** By the path of an input or a step. */
  readonly #spans = new Map<string, Span>();

  constructor(thought: string) {
    this.#thought = thought;
    this.#words = new Words(thought);
  }

  /** Throws `Unclear` if the thought does not parse, and `invalid-intent` if it does not check. */
  intent(): CheckedIntent {
    const words = this.#words;
    if (words.accept('plan') ?? isIntent(words.peek()?.text)) return this.#plan();
    const draft = new Draft();
    readStart(words, draft);
    readStages(words, draft);
    draft.data.forEach(({ id, span }, index) => this.#place(`$.inputs[${index}]`, id, span));
    const steps = this.#steps(draft, 0);
    return checkIntent({
      format: 'quineling-intent',
      name: 'Generated thought',
      thought: this.#thought,
      inputs: this.#inputs(draft),
      steps,
      outputs: draft.heads,
      assumptions: this.assumptions,
    });
  }

  /** The diagnostic, with the words that it is about: the whole thought if no node is at fault. */
  locate(diagnostic: Diagnostic): Diagnostic {
    const node = diagnostic.path.slice(0, diagnostic.path.indexOf(']') + 1);
    const span = this.#spans.get(node) ?? { start: 0, end: this.#thought.length };
    return { ...diagnostic, span };
  }

  #plan(): CheckedIntent {
    const words = this.#words;
    const first = words.here;
    const plan = checkIntent(words.data('an intent in JSON, with its "format"', hasFormat));
    const { intent, graph } = plan;
    const span = words.since(first);
    this.assumptions.push(...(intent.assumptions ?? []));
    this.sourceMap.push(...describeNodes(graph).map((mapping) => ({ ...mapping, span })));
    if (words.peek() === undefined) return plan;
    if (intent.outputs.length > 1) {
      throw new Unclear('Only a plan with one output can be followed by stages.', words.here);
    }
    const draft = new Draft(graph.nodes.map(({ id }) => id));
    draft.heads = intent.outputs;
    readStages(words, draft);
    const steps = [...intent.steps, ...this.#steps(draft, intent.steps.length)];
    return checkIntent({ ...intent, steps, outputs: draft.heads });
  }

  #inputs({ data }: Draft): IntentInput[] {
    const faults: Diagnostic[] = [];
    const inputs = data.flatMap(({ id, value, unit, expected }, index) => {
      const at = ['inputs', index, 'value'];
      // Inference recurses, so the depth of the data is bounded first.
      const bounded = readJson(value, { at, code: 'invalid-intent' }, QDL_LIMITS.intentBytes);
      try {
        const type = inferType(bounded, unit ?? ONE, expected);
        if (unit === undefined && holdsNumbers(type)) {
          this.assumptions.push(`No unit was given for ${id}, so its numbers have the unit one.`);
        }
        return { id, value: bounded, type };
      } catch (caught) {
        faults.push(diagnose(caught, at));
        return [];
      }
    });
    if (faults.length > 0) throw refusal('invalid-intent', faults);
    return inputs;
  }

  #steps({ steps }: Draft, firstIndex: number): unknown[] {
    return steps.map(({ step, span }, index) => {
      this.#place(`$.steps[${firstIndex + index}]`, step.id, span);
      return step;
    });
  }

  #place(path: string, nodeId: string, span: Span): void {
    this.#spans.set(path, span);
    this.sourceMap.push({ nodeId, clause: this.#thought.slice(span.start, span.end), span });
  }
}

const hasFormat = (value: Json): boolean => isJsonObject(value) && 'format' in value;

/** Without the word `plan`, only the intent's own format marks one: other records are data. */
function isIntent(text = ''): boolean {
  try {
    return (
      text.startsWith('{') && (JSON.parse(text) as { format?: Json }).format === 'quineling-intent'
    );
  } catch {
    return false;
  }
}
