import { CounterfoilError } from '@counterfoil/canonical-json';
import { inspect } from 'node:util';
import { messageOf } from '../errors.js';
import { EXIT, type ExitCode } from './report.js';
import { note, printJson } from './terminal/streams.js';
import { dim, red } from './terminal/style.js';
import { visible } from './terminal/visible.js';
import { UsageError } from './usage-error.js';

/** The codes by which the layers say that the request itself was at fault. */
const USAGE_CODES = new Set([
  'invalid-option',
  'invalid-input',
  'invalid-source',
  'invalid-key',
  'invalid-signing-key',
  'missing-package',
  'wrong-runner',
  'key-conflict',
  'INVALID_OPTIONS',
  'OPERATION_NOT_FOUND',
  'STORE_NOT_FOUND',
]);

/** An error as `--json` shows it. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly path?: string | undefined;
  /** The call at fault. */
  readonly seq?: number | undefined;
}

/** Says why a command could not finish, and gives its exit code. */
export function reportFailure(error: unknown, asJson: boolean): ExitCode {
  const problem = problemOf(error);
  const isOurs = error instanceof CounterfoilError;
  const isDebugging = Boolean(process.env.COUNTERFOIL_DEBUG);
  note(`${red('error:')} ${visible(problem.message)}`);
  if (isDebugging) note(inspect(error).split('\n').map(visible).join('\n'));
  else if (!isOurs) note(dim('Set COUNTERFOIL_DEBUG=1 to see where it was thrown.'));
  if (asJson) printJson({ error: problem });
  return error instanceof UsageError || USAGE_CODES.has(problem.code) ? EXIT.usage : EXIT.failed;
}

export function problemOf(error: unknown): Problem {
  const message = messageOf(error);
  if (!(error instanceof CounterfoilError)) return { code: 'error', message };
  const { code, path, seq } = error as CounterfoilError & Pick<Problem, 'seq'>;
  return { code, message, path, seq };
}
