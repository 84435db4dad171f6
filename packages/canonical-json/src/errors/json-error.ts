import { brandError, CounterfoilError } from './counterfoil-error.js';

/** Why a value was refused. */
export type JsonErrorCode =
  | 'not-json'
  | 'not-finite'
  | 'cycle'
  | 'too-deep'
  | 'too-large'
  | 'not-encodable'
  | 'invalid-encoding'
  | 'unknown-codec';

/** A value cannot be canonicalized, encoded or decoded. `path` says which part of it. */
export class JsonError extends CounterfoilError<JsonErrorCode> {
  static {
    brandError(this, 'JsonError');
  }

  declare readonly path: string;
}
