import { errorCopy, isError } from './errors.js';

type Class<Instance> = abstract new (...args: never[]) => Instance;

/** Teaches `encode` and `decode` one of your classes. A subclass needs a codec of its own. */
export interface Codec<Instance = unknown> {
  /** Stored beside the data, so it must not change. Give it the name of the class. */
  readonly name: string;
  readonly type: Class<Instance>;
  /** What to keep of an instance: any value that can itself be encoded. */
  encode(instance: Instance): unknown;
  decode(data: unknown): Instance;
}

/** A part of a value that was not kept, or not restored, exactly. */
export interface Loss {
  readonly path: string;
  /** The class that has no codec, where that is the cause. */
  readonly className?: string;
}

/**
 * A codec for a class, or an error class, whose state is in its own public fields. Decoding does
 * not call the constructor, so a class with `#private` fields needs a codec written by hand.
 */
export function classCodec<Instance extends object>(
  type: Class<Instance>,
  name: string = type.name,
): Codec<Instance> {
  return {
    name,
    type,
    encode: (instance) => (isError(instance) ? errorCopy(instance) : { ...instance }),
    decode(data) {
      if (typeof data !== 'object' || data === null) throw new TypeError('Expected an object.');
      return Object.setPrototypeOf(data, type.prototype as object) as Instance;
    },
  };
}
