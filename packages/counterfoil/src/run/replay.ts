import { inputOf, RunHost, type Bundle, type Trace } from '@counterfoil/receipts';
import type { Submit } from '../actions/action-desk.js';
import { assertClosed } from '../closed-options.js';
import { assertOwnRun, assertSameDenials } from '../runner/check-fit.js';
import { codecsOf } from '../runner/codecs.js';
import { defineRunner, type Runner } from '../runner/define-runner.js';
import { drive } from './drive.js';

/** How patient a replay is. */
export interface RunnerReplayOptions {
  /** How long to wait for the program's next recorded call, before it is `under-consumed`. */
  readonly stallMs?: number | undefined;
}

const neverSubmit: Submit = () => Promise.reject(new Error('A replay executes nothing.'));

/**
 * Runs a program against a trace, or an exported bundle, with no store, gate or network. Resolves
 * to the fingerprint. Throws a `ReplayDivergence` at the first difference, or a `TraceError`.
 */
export async function replay(
  runner: Runner,
  recorded: Trace | Bundle,
  options: RunnerReplayOptions = {},
): Promise<string> {
  assertClosed(options, ['stallMs'], 'replay');
  const codecs = codecsOf(defineRunner(runner));
  const { trace = recorded as Trace } = Object(recorded) as Partial<Bundle>;
  const host = new RunHost({ ...options, mode: 'replay', trace, codecs });
  assertOwnRun(runner, trace);
  assertSameDenials(runner, trace);
  const input = inputOf(trace, { codecs });
  return (await drive(host, { runner, input, submit: neverSubmit })).fingerprint;
}
