import type { IntentStep, IntentType, Json, Span, StepOperation } from '@counterfoil/schemas';

/** Data in a thought, before it has a type. */
export interface Datum {
  readonly id: string;
  readonly value: Json;
  readonly span: Span;
  /** Undefined if the thought gave none. */
  readonly unit?: string | undefined;
  /** What the start expects, which decides the type of an empty list. */
  readonly expected?: IntentType;
}

/** A step whose id and inputs are still to be given. */
export type Stage = { [Op in StepOperation]: Pick<IntentStep<Op>, 'op' | 'params'> }[StepOperation];

/** The nodes that a thought has asked for so far, each with the words that asked. */
export class Draft {
  readonly data: Datum[] = [];
  readonly steps: { step: IntentStep; span: Span }[] = [];
  /** The nodes that the next stage reads: the data of the start, and then the last step. */
  heads: string[] = [];
  readonly #taken: Set<string>;
  #count = 0;

  constructor(takenIds: Iterable<string> = []) {
    this.#taken = new Set(takenIds);
  }

  addData(...data: Datum[]): void {
    this.data.push(...data);
    this.heads = data.map(({ id }) => id);
  }

  /** Adds a step, makes it the head, and returns its id. */
  addStep(stage: Stage, span: Span, inputs = this.heads): string {
    let id: string;
    do id = `step${++this.#count}`;
    while (this.#taken.has(id));
    this.steps.push({ step: { id, inputs, ...stage } as IntentStep, span });
    this.heads = [id];
    return id;
  }
}
