const BRAND = Symbol.for('counterfoil.error.brand');

/** What an error may carry besides its code and message. */
export interface ErrorDetails {
  /** Where the input is at fault, such as `$.steps[0].params`. */
  readonly path?: string | undefined;
  readonly cause?: unknown;
}

/** The base of every error that Counterfoil throws. Branch on `code`; the wording may change. */
export class CounterfoilError<Code extends string = string> extends Error {
  static {
    brandError(this, 'CounterfoilError');
  }

  /** Holds across two installed copies of a package, whose classes are different objects. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    const brand: unknown = Object.getOwnPropertyDescriptor(this, BRAND)?.value;
    if (typeof brand !== 'symbol') return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && brand in value;
  }

  readonly code: Code;
  declare readonly path?: string;

  constructor(code: Code, message: string, details: ErrorDetails = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    if (details.path !== undefined) this.path = details.path;
  }
}

/**
 * Gives a subclass of `CounterfoilError` its `name`, and an `instanceof` that holds across
 * installed copies. Call it in a static block: `static { brandError(this, 'TraceError'); }`.
 */
export function brandError(errorClass: { readonly prototype: Error }, name: string): void {
  const brand = Symbol.for(`counterfoil.error.${name}`);
  // A bundler may rename the class, and codecs know a class by its name.
  Object.defineProperties(errorClass, { [BRAND]: { value: brand }, name: { value: name } });
  Object.defineProperties(errorClass.prototype, {
    [brand]: { value: true },
    name: { value: name, writable: true, configurable: true },
  });
}
