import type { Codec } from '@counterfoil/canonical-json';
import type { DeclaredSecrets } from '@counterfoil/receipts';
import { assertClosed } from '../closed-options.js';
import type { RunContext } from '../context/run-context.js';
import { RunnerError } from '../errors.js';
import { assertGateOptions, type GateOptions } from './gate-options.js';

/** A program that reaches the world only through its context, and the rules that it runs under. */
export interface Runner<Input = unknown, Output = unknown> {
  /** Names its runs, and the workflow of its actions. */
  readonly name: string;
  /** The version of its code. It is sealed into each trace, and is no part of the fingerprint. */
  readonly version?: string | undefined;
  /** Capabilities (`orders`) and single calls (`action.refund`). All else is denied. */
  readonly grants: readonly string[];
  /** Those of the grants that are safe to repeat if a crash caught them in flight. */
  readonly retryable?: readonly string[] | undefined;
  /** What a run is about: a value, or a function of the input. */
  readonly subject?: SubjectOf<Input> | object | string | number | undefined;
  /** Stores arguments too, so that a divergence can show the difference. Default: `false`. */
  readonly keepArgs?: boolean | undefined;
  /** Values to keep out of the trace, besides those in well-known places. */
  readonly secrets?: DeclaredSecrets | undefined;
  /** Your classes, so that their instances come back as such. */
  readonly codecs?: readonly Codec[] | undefined;
  readonly gate?: GateOptions | undefined;
  run(ctx: RunContext, input: Input): Output | Promise<Output>;
}

// Taken from a method, so that a runner of any input is a `Runner`.
type SubjectOf<Input> = { of(input: Input): unknown }['of'];

const FIELDS = [
  'name',
  'version',
  'grants',
  'retryable',
  'subject',
  'keepArgs',
  'secrets',
  'codecs',
  'gate',
  'run',
] as const;

/** Checks a runner and gives it back, typed. Throws `invalid-runner`. */
export function defineRunner<Input = void, Output = unknown>(
  runner: Runner<Input, Output>,
): Runner<Input, Output> {
  const { name, grants, retryable = [], run } = Object(runner) as Record<string, unknown>;
  if (typeof run !== 'function') throw invalid('run', 'a function of (ctx, input)');
  if (typeof name !== 'string' || name === '') throw invalid('name', 'text');
  if (!isListOfNames(grants)) throw invalid('grants', "a list such as ['model', 'action.refund']");
  if (!isListOfNames(retryable)) throw invalid('retryable', "a list such as ['model']");
  assertClosed(runner, FIELDS, 'A runner', 'invalid-runner');
  assertGateOptions(runner.gate, 'invalid-runner');
  return runner;
}

/** The subject of the run that `input` starts. */
export function subjectOf<Input>({ subject }: Runner<Input>, input: Input): unknown {
  return typeof subject === 'function' ? (subject as SubjectOf<Input>)(input) : subject;
}

function isListOfNames(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => typeof name === 'string' && name !== '');
}

function invalid(field: string, expected: string): RunnerError {
  return new RunnerError('invalid-runner', `A runner's \`${field}\` must be ${expected}.`, {
    path: `$.${field}`,
  });
}
