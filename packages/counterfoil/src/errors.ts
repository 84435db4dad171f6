import { brandError, CounterfoilError } from '@counterfoil/canonical-json';

/** Why the composed runner refused a request. */
export type RunnerErrorCode =
  | 'invalid-runner'
  | 'invalid-option'
  | 'invalid-signing-key'
  | 'missing-package'
  | 'unknown-run'
  | 'wrong-runner'
  | 'grants-changed'
  | 'key-conflict'
  | 'reserved-capability'
  | 'unhandled-effect';

/** A runner, an option or a run's id is not what the request needs. Nothing was executed for it. */
export class RunnerError extends CounterfoilError<RunnerErrorCode> {
  static {
    brandError(this, 'RunnerError');
  }
}

/** What a thrown value says. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
