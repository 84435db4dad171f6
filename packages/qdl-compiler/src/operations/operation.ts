import type {
  IntentStep,
  IntentType,
  Json,
  Role,
  StepOperation,
  StepParams,
} from '@counterfoil/schemas';

type Each<Ports, Value> = { readonly [Port in keyof Ports]: Value };

/** One `Value` for each input port of an operation. */
export type Ports<Op extends StepOperation, Value> = Each<IntentStep<Op>['inputs'], Value>;

/** The meaning of an operation. Both functions are pure, and refuse by throwing a `Fault`. */
export interface Operation<Op extends StepOperation> {
  /** The type of the result, from normalised input types. */
  readonly typeRule: (inputs: Ports<Op, IntentType>, params: StepParams<Op>) => IntentType;
  /** The result. It checks its values itself, since a recovered graph has no types. */
  readonly kernel: (inputs: Ports<Op, Json>, params: StepParams<Op>) => Json;
  readonly role: Role;
}
