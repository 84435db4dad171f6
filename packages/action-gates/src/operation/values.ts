import {
  canonicalByteLength,
  CounterfoilError,
  decode,
  digest,
  encode,
  type Codec,
  type Json,
} from '@counterfoil/canonical-json';
import { textOf } from '../arguments.js';
import { ActionError, reasonOf } from '../errors.js';
import type { Success } from './events.js';

/** The most that an input or a result may take, encoded. */
const MAX_VALUE_BYTES = 16 * 2 ** 20;

/** What an approval covers. */
export function inputCommitmentOf(operationId: string, operationType: string, input: Json): string {
  return digest({ operationId, operationType, input });
}

/** An input as the journal keeps it. Throws `INVALID_ACTION` if it cannot be kept exactly. */
export function encodeInput(input: unknown, codecs: readonly Codec[], operationId: string): Json {
  try {
    const encoded = encode(input, { codecs });
    if (canonicalByteLength(encoded) <= MAX_VALUE_BYTES) return encoded;
    throw new RangeError('it is over 16 MiB; pass a reference to the data instead');
  } catch (error) {
    throw unusableInput(error, operationId);
  }
}

/** A fresh, exact copy of an input, so that no reader can change what the next one sees. */
export function decodeInput(input: Json, codecs: readonly Codec[], operationId: string): unknown {
  try {
    return decode(input, { codecs });
  } catch (error) {
    throw unusableInput(error, operationId);
  }
}

function unusableInput(cause: unknown, operationId: string): ActionError {
  const inner = cause instanceof CounterfoilError ? cause.path : undefined;
  return new ActionError('INVALID_ACTION', `The input cannot be kept exactly: ${reasonOf(cause)}`, {
    path: `$.input${inner?.slice(1) ?? ''}`,
    cause,
    operationId,
  });
}

/** Keeps what can be kept of a result. It never throws: the effect has happened regardless. */
export function encodeSuccess(
  value: unknown,
  transactionHash: unknown,
  codecs: readonly Codec[],
): Success {
  let isLossy: true | undefined;
  let result = encode(value, { codecs, onLoss: () => (isLossy = true) });
  if (canonicalByteLength(result) > MAX_VALUE_BYTES) [result, isLossy] = [encode(undefined), true];
  return {
    result,
    resultCommitment: digest(result),
    isLossy,
    transactionHash: textOf(transactionHash),
  };
}

/** A stored value for reading. A class whose codec is missing, or throws, comes back as its data. */
export function decodeLeniently(value: Json, codecs: readonly Codec[]): unknown {
  const onLoss = (): void => undefined;
  try {
    return decode(value, { codecs, onLoss });
  } catch {
    return decode(value, { onLoss });
  }
}
