import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Withheld } from '@counterfoil/receipts';
import type { Counterfoil } from '../../counterfoil.js';
import { problemOf, type Problem } from '../failure.js';
import { fileError, isFolder, isOutFile, writeText } from '../input/files.js';
import { EXIT, type Report } from '../report.js';
import { withStore, type StoreOptions } from '../store.js';
import { count } from '../terminal/format.js';
import { mapWithProgress } from '../terminal/progress.js';
import { FAILED, PASSED } from '../terminal/style.js';
import { visible, visibleJson } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';
import { findRunId } from './find-run.js';

interface ExportOptions extends StoreOptions {
  readonly out?: string;
  readonly all?: boolean;
  readonly runner?: string;
  readonly withhold?: readonly string[];
}

type Exported = { readonly runId: string } & (
  { readonly file: string } | { readonly error: Problem }
);

export function exportRuns(ids: readonly string[], options: ExportOptions): Promise<Report> {
  const { out, all = false } = options;
  if (all === ids.length > 0 || (options.runner !== undefined && !all)) {
    throw new UsageError('bad-usage', 'Name the runs to export, or give --all (and --runner).');
  }
  const isMany = all || ids.length > 1;
  if (isMany && !isOutFile(out)) {
    const advice = options.withhold ? ' To withhold many bodies, use commas: 0,2.' : '';
    throw new UsageError('bad-usage', `Many runs go to a folder. Add --out <folder>.${advice}`);
  }
  const withhold = options.withhold?.flatMap((each) => each.split(',')).map(bodyNamed);

  return withStore(options, async (counterfoil) => {
    const runIds = all
      ? await finishedRuns(counterfoil, options.runner)
      : await wholeIds(counterfoil, ids);
    const [first = ''] = runIds;
    if (!isOutFile(out)) return { json: await counterfoil.export(first, { withhold }) };

    const write = async (runId: string, file: string): Promise<Exported> => {
      await writeText(file, `${visibleJson(await counterfoil.export(runId, { withhold }))}\n`);
      return { runId, file };
    };
    if (!isMany && !isFolder(out)) return report([await write(first, out)], out);
    await mkdir(out, { recursive: true }).catch((cause: unknown) => {
      throw fileError('write', out, cause);
    });
    const results = await mapWithProgress('Exporting', runIds, (runId) =>
      write(runId, join(out, `${encodeURIComponent(runId)}.json`)).catch((error: unknown) => ({
        runId,
        error: problemOf(error),
      })),
    );
    return report(results, out);
  });
}

function report(results: readonly Exported[], out: string): Report {
  const failures = results.filter((result) => 'error' in result);
  const summary = `Exported ${count(results.length - failures.length, 'run')} to ${visible(out)}`;
  return {
    json: results,
    exitCode: failures.length > 0 ? EXIT.failed : EXIT.done,
    text: () => [
      ...failures.map(({ runId, error }) => `${FAILED} ${visible(`${runId}: ${error.message}`)}`),
      failures.length > 0 ? `${summary}; ${failures.length} failed` : `${PASSED} ${summary}`,
    ],
  };
}

function wholeIds(counterfoil: Counterfoil, ids: readonly string[]): Promise<string[]> {
  return Promise.all(ids.map((id) => findRunId(counterfoil, id)));
}

async function finishedRuns(
  counterfoil: Counterfoil,
  runner: string | undefined,
): Promise<string[]> {
  const runs = await counterfoil.runs({ runner });
  return runs
    .filter(({ status }) => status === 'completed' || status === 'failed')
    .map(({ runId }) => runId);
}

function bodyNamed(name: string): Withheld {
  const body = name.trim();
  if (body === 'input' || body === 'output') return body;
  if (/^\d+$/.test(body)) return Number(body);
  throw new UsageError(
    'bad-usage',
    `--withhold takes input, output and call numbers, not "${name}".`,
  );
}
