import { isJsonObject } from '@counterfoil/canonical-json';
import { argsOf, type Crossing, type Trace } from '@counterfoil/receipts';
import type { Lines, Report } from '../report.js';
import type { StoreOptions } from '../store.js';
import { count, duration, fields, indented } from '../terminal/format.js';
import { bold, dim, status, yellow } from '../terminal/style.js';
import { table } from '../terminal/table.js';
import { preview, visible, visibleJson } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';
import { endingOf, errorIn, labelOf, WITHHELD } from './describe-trace.js';
import { readTrace } from './find-run.js';

export async function show(
  run: string,
  options: StoreOptions & { call?: number; limit: number },
): Promise<Report> {
  const trace = await readTrace(run, options);
  if (options.call !== undefined) return showCall(trace, options.call);
  return { json: trace, text: () => [...overview(trace), ...timeline(trace, options.limit)] };
}

function overview(trace: Trace): Lines {
  const { runner, version, subject, input } = trace;
  const hasEnded = trace.status === 'completed' || trace.status === 'failed';
  return [
    `${bold(visible(runner))}${version ? ` ${visible(version)}` : ''}  ${status(trace.status)}`,
    fields([
      ['run', visible(trace.runId)],
      ['started', visible(trace.startedAt) + (hasEnded ? `, took ${duration(trace.ms)}` : '')],
      ['subject', subject !== null && preview(subject)],
      ['grants', visible(trace.grants.join(', '))],
      ['input', input === undefined ? WITHHELD : visibleJson(input)],
      [trace.status === 'failed' ? 'error' : 'output', hasEnded && endingOf(trace)],
      ['fingerprint', hasEnded && visible(trace.fingerprint)],
    ]),
  ];
}

function timeline({ calls }: Trace, limit: number): Lines {
  if (calls.length === 0) return [];
  const rows = calls
    .slice(0, limit)
    .map((crossing) => [
      String(crossing.seq),
      (crossing.parent === undefined ? '' : dim(`${crossing.parent} ↳ `)) + labelOf(crossing),
      status(crossing.outcome) + (crossing.lossy ? yellow(' (lossy)') : ''),
      dim(duration(crossing.atMs)),
      duration(crossing.ms),
      gistOf(crossing),
    ]);
  const hidden = calls.length - rows.length;
  return [
    '',
    indented(table(['#', 'CALL', 'OUTCOME', 'AT', 'TOOK', 'RESPONSE'], rows)),
    hidden > 0 && dim(`  … and ${count(hidden, 'more call')}; raise --limit, or use --json.`),
  ];
}

function gistOf({ kind, outcome, response }: Crossing): string {
  if (response === undefined) return WITHHELD;
  if (response === null) return '';
  if (outcome === 'error') return preview(errorIn(response) ?? response, 36);
  const code = kind === 'fetch' && isJsonObject(response) ? response.status : undefined;
  return typeof code === 'number' ? `HTTP ${code}` : preview(response, 36);
}

function showCall(trace: Trace, seq: number): Report {
  const crossing = trace.calls[seq];
  if (!crossing) {
    const calls = count(trace.calls.length, 'call');
    throw new UsageError('not-found', `There is no call ${seq}. The run has ${calls}, from 0.`);
  }
  const args = argsOf(trace, seq);
  const { response, detail } = crossing;
  const noArgs = trace.keepArgs ? WITHHELD : dim('(not kept: set keepArgs on the runner)');
  return {
    json: { ...crossing, args },
    text: () => [
      `${bold(`call ${seq} ${labelOf(crossing)}`)}  ${status(crossing.outcome)}`,
      fields([
        ['took', `${duration(crossing.ms)}, from ${duration(crossing.atMs)}`],
        ['url', detail?.url && visible(detail.url)],
        ['arguments', args === undefined ? noArgs : visibleJson(args)],
        ['response', response === undefined ? WITHHELD : visibleJson(response)],
      ]),
    ],
  };
}
