import type { Diagnostic, IntentStep, IntentType, Json } from '@counterfoil/schemas';
import { diagnose, Fault } from '../errors.js';
import { evaluateNode } from '../graph/evaluate.js';
import { checkValue } from '../json/bounds.js';
import { jsonBytes, type Sizes } from '../json/size.js';
import { typeOfStep } from '../operations/table.js';
import { checkFits, normaliseType } from '../types/types.js';
import type { Entry } from './outline.js';

// An empty list can carry a large type, so types can double at each step while values stay small.
const MAX_TYPES_BYTES = 2 * 1024 * 1024;

/**
 * Types and evaluates each node in order, so that what compiles will run. A node that fails gets no
 * type or no value, and those that depend on what is missing are passed over without blame.
 */
export class Preview {
  readonly types = new Map<string, IntentType>();
  readonly #values = new Map<string, Json>();
  readonly #sizes: Sizes = new Map();
  readonly #diagnostics: Diagnostic[];
  #typesBytes = 0;

  constructor(diagnostics: Diagnostic[]) {
    this.#diagnostics = diagnostics;
  }

  add({ id, at, node, declared }: Entry): void {
    let field: string[] = [];
    try {
      if (node?.op !== 'literal') {
        if (node) this.#step(node);
      } else if (declared) {
        field = ['type'];
        const type = this.#keepType(id, normaliseType(declared));
        field = ['value'];
        checkValue(node.params.value, this.#sizes);
        checkFits(node.params.value, type);
        this.#values.set(id, node.params.value);
      }
    } catch (caught) {
      this.#diagnostics.push(diagnose(caught, [...at, ...field]));
    }
  }

  #step(step: IntentStep): void {
    const types = allOf(step.inputs, this.types);
    if (types === undefined) return;
    this.#keepType(step.id, typeOfStep(step, types));
    const values = allOf(step.inputs, this.#values);
    if (values) this.#values.set(step.id, evaluateNode(step, values, this.#sizes));
  }

  #keepType(id: string, type: IntentType): IntentType {
    const total = this.#typesBytes + jsonBytes(type, this.#sizes);
    if (total > MAX_TYPES_BYTES) {
      throw new Fault('limit', 'The types of the nodes are over 2 MiB in all; nest fewer reports.');
    }
    this.#typesBytes = total;
    this.types.set(id, type);
    return type;
  }
}

function allOf<Known>(ids: readonly string[], known: Map<string, Known>): Known[] | undefined {
  const found = ids.map((id) => known.get(id));
  return found.every((item) => item !== undefined) ? found : undefined;
}
