import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ReplayDivergence, type Trace } from '@counterfoil/receipts';
import { replay as replayTrace } from '../../run/replay.js';
import type { Runner } from '../../runner/define-runner.js';
import { problemOf, type Problem } from '../failure.js';
import { readBundleFile } from '../input/bundle-file.js';
import { fileError, isFolder } from '../input/files.js';
import { loadRunner } from '../input/runner-module.js';
import { EXIT, type ExitCode, type Lines, type Report } from '../report.js';
import { namesFile, storedTrace } from '../runs/find-run.js';
import { withStore, type StoreOptions } from '../store.js';
import { count, duration, indented } from '../terminal/format.js';
import { mapWithProgress } from '../terminal/progress.js';
import { bold, dim, FAILED, PASSED } from '../terminal/style.js';
import { valueDiff } from '../terminal/value-diff.js';
import { visible } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';

/** `target` is the run or the file. One that is `unreadable` was never replayed. */
type Result = { readonly target: string } & (
  { readonly status: 'passed'; readonly fingerprint: string } | Failure
);

interface Failure {
  readonly status: 'failed' | 'unreadable';
  readonly error: Problem & Partial<Pick<ReplayDivergence, 'expected' | 'actual'>>;
}

const SHORT_VALUES_LENGTH = 80;

export async function replay(
  module: string,
  given: readonly string[],
  options: StoreOptions,
): Promise<Report> {
  const targets = (await Promise.all(given.map(expand))).flat();
  const runner = await loadRunner(module);
  const fromFile = async (path: string): Promise<Trace> => (await readBundleFile(path)).trace;
  const replayAll = (read: typeof fromFile): Promise<Result[]> =>
    mapWithProgress('Replaying', targets, (target) => replayOne(runner, target, read(target)));

  const startedAt = performance.now();
  const results = targets.every(namesFile)
    ? await replayAll(fromFile)
    : await withStore(options, (counterfoil) =>
        replayAll((target) =>
          namesFile(target) ? fromFile(target) : storedTrace(counterfoil, target),
        ),
      );
  const elapsedMs = performance.now() - startedAt;

  const passed = results.filter(({ status }) => status === 'passed').length;
  return {
    json: { passed, failed: results.length - passed, results },
    exitCode: exitCodeOf(results),
    text: () => describe(results, passed, elapsedMs),
  };
}

/** A folder stands for every `.json` file in it, at any depth. */
async function expand(target: string): Promise<string[]> {
  if (!isFolder(target)) return [target];
  const names = await readdir(target, { recursive: true }).catch((cause: unknown) => {
    throw fileError('read', target, cause);
  });
  // Hidden files are not traces: macOS leaves `._name.json`, and `.counterfoil` holds a key.
  const files = names.filter((name) => /\.json$/i.test(name) && !/(^|[/\\])\./.test(name));
  if (files.length > 0) return files.sort().map((name) => join(target, name));
  const advice = 'Fill it with `counterfoil export --all --out <folder>`.';
  throw new UsageError('not-found', `${target} has no .json files. ${advice}`);
}

async function replayOne(runner: Runner, target: string, reading: Promise<Trace>): Promise<Result> {
  let status: Failure['status'] = 'unreadable';
  try {
    const trace = await reading;
    status = 'failed';
    return { target, status: 'passed', fingerprint: await replayTrace(runner, trace) };
  } catch (error) {
    const sides = error instanceof ReplayDivergence && {
      expected: error.expected,
      actual: error.actual,
    };
    return { target, status, error: { ...problemOf(error), ...sides } };
  }
}

function exitCodeOf(results: readonly Result[]): ExitCode {
  if (results.some(({ status }) => status === 'failed')) return EXIT.failed;
  return results.some(({ status }) => status === 'unreadable') ? EXIT.usage : EXIT.done;
}

function describe(results: readonly Result[], passed: number, elapsedMs: number): Lines {
  const [first] = results;
  const mark = passed === results.length ? PASSED : FAILED;
  const tally = `${passed} of ${count(results.length, 'run')} replayed the same`;
  return [
    ...results.flatMap((result) => (result.status === 'passed' ? [] : describeFailure(result))),
    `${mark} ${bold(tally)} ${dim(`in ${duration(elapsedMs)}`)}`,
    results.length === 1 &&
      first?.status === 'passed' &&
      `  ${dim('fingerprint')}  ${first.fingerprint}`,
  ];
}

function describeFailure({ target, error }: Result & Failure): Lines {
  const { message, expected, actual } = error;
  // The message quotes both values, which is enough where they are short.
  const isLong = JSON.stringify([expected?.value, actual?.value]).length > SHORT_VALUES_LENGTH;
  return [
    `${FAILED} ${bold(visible(target))}`,
    `  ${visible(message)}`,
    isLong && indented(valueDiff(expected?.value, actual?.value), 4),
    '',
  ];
}
