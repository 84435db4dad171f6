import { formatPath } from '@counterfoil/canonical-json';
import { invalid } from '../arguments.js';
import { reasonOf } from '../errors.js';

/** What a validator is told besides the input. */
export interface ValidationContext {
  readonly operationId: string;
  readonly operationType: string;
}

/** A named, deterministic check. It may run several times for one action. */
export interface Validator {
  readonly name: string;
  /** The operation types that it applies to; all of them if left out. */
  readonly types?: readonly string[] | undefined;
  /** Only `true` passes. A throw blocks, and its message is kept as the reason. */
  check(input: unknown, context: ValidationContext): boolean;
}

/** The part of the Standard Schema interface (zod, valibot, arktype) that `schema` uses. */
export interface StandardSchema {
  readonly '~standard': {
    readonly validate: (value: unknown) => SchemaResult | Promise<SchemaResult>;
  };
}

interface SchemaResult {
  readonly issues?:
    | readonly {
        readonly message: string;
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
      }[]
    | undefined;
}

/** The validators that come with the gate. */
export const validators = {
  /** Blocks every operation type but these. Its name is `allowlist`. */
  allowlist(types: readonly string[]): Validator {
    const allowed = new Set(checkTypes(types));
    return { name: 'allowlist', check: (_input, { operationType }) => allowed.has(operationType) };
  },

  /** Blocks unless `test` returns `true`, for the given operation types or else for all. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- lets `test` declare its input
  bound<Input = unknown>(
    name: string,
    test: (input: Input, context: ValidationContext) => boolean,
    { types }: { readonly types?: readonly string[] | undefined } = {},
  ): Validator {
    return { name, types: types === undefined ? undefined : checkTypes(types), check: test };
  },

  /**
   * Blocks input of one operation type that a synchronous schema refuses. Its name is `schema`.
   * `run` gets the input as it was given, not as the schema would transform it.
   */
  schema(type: string, schema: StandardSchema): Validator {
    return {
      name: 'schema',
      types: checkTypes([type]),
      check(input) {
        const { issues } = refusePromise(schema['~standard'].validate(input));
        if (!issues) return true;
        const described = issues.map(({ message, path = [] }) => {
          const keys = path.map((step) => (typeof step === 'object' ? step.key : step));
          return `${formatPath(keys.map((key) => (typeof key === 'number' ? key : String(key))))}: ${message}`;
        });
        throw new TypeError(described.join('; '));
      },
    };
  },
};

/** Why an action is blocked. */
export interface Objection {
  readonly check: string;
  readonly reason: string;
  readonly cause?: unknown;
}

/** The first validator that does not pass. Each gets a copy of the input from `copyInput`. */
export function firstObjection(
  all: readonly Validator[],
  { operationId, operationType }: ValidationContext,
  copyInput: () => unknown,
): Objection | undefined {
  for (const validator of all) {
    if (!appliesTo(validator, operationType)) continue;
    const input = copyInput();
    const check = validator.name;
    try {
      const verdict = refusePromise<unknown>(
        validator.check(input, { operationId, operationType }),
      );
      if (verdict !== true) return { check, reason: 'it did not return true' };
    } catch (cause) {
      return { check, reason: reasonOf(cause), cause };
    }
  }
  return undefined;
}

export function appliesTo({ types }: Validator, operationType: string): boolean {
  return !types || types.includes(operationType);
}

function refusePromise<Value>(value: Value | Promise<Value>): Value {
  if (!(value instanceof Promise)) return value;
  value.catch(() => undefined);
  throw new TypeError('it returned a promise, and validators must be synchronous');
}

/** A lone string would be taken for a list of letters, and so switch a check off. */
function checkTypes(types: unknown): string[] {
  if (Array.isArray(types) && types.every((type) => typeof type === 'string')) return [...types];
  throw invalid('types', 'an array of operation types', 'INVALID_OPTIONS');
}
