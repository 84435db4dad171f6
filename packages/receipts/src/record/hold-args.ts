import { encode, type Codec, type Json } from '@counterfoil/canonical-json';
import { RunError } from '../errors.js';
import { firstDifference } from '../values/compare.js';

/**
 * An executor that waits for the store starts after its caller has gone on, and perhaps reused the
 * arguments. The function that this gives returns them as they were journaled, or throws.
 * `masked` is their journaled encoding, whose parts need not be encoded again.
 */
export function holdArgs(args: unknown, masked: Json, codecs: readonly Codec[]): () => unknown {
  const journaled = encode(args, { codecs, comparable: true, previous: masked });
  const options = { codecs, comparable: true, previous: journaled };
  const copy = copyContainers(args);
  return () => {
    for (const held of [args, copy]) {
      if (!firstDifference(journaled, encode(held, options))) return held;
    }
    throw new RunError(
      'args-changed',
      'An object in the arguments changed before the call could start; pass a copy of it.',
    );
  };
}

function copyContainers(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || 'toJSON' in value) return value;
  if (Array.isArray(value)) return value.map(copyContainers);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const key of Object.keys(copy)) copy[key] = copyContainers(copy[key]);
  return copy;
}
