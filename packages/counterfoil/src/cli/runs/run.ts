import { ReplayDivergence } from '@counterfoil/receipts';
import type { Wait } from '../../actions/waits.js';
import type { Counterfoil } from '../../counterfoil.js';
import type { RunOutcome } from '../../run/outcome.js';
import { problemOf } from '../failure.js';
import { readJson } from '../input/json.js';
import { loadRunner } from '../input/runner-module.js';
import { EXIT, type Lines, type Report } from '../report.js';
import { withStore, type StoreOptions } from '../store.js';
import { fields, nextSteps, type Field } from '../terminal/format.js';
import { note } from '../terminal/streams.js';
import { bold, dim, FAILED, PASSED, status, WAITING, yellow } from '../terminal/style.js';
import { shellWord, visible } from '../terminal/visible.js';
import { endingOf, shortId } from './describe-trace.js';
import { findRunId } from './find-run.js';

interface RunOptions extends StoreOptions {
  readonly input?: string;
  readonly key?: string;
}

export async function run(module: string, options: RunOptions): Promise<Report> {
  const input = options.input === undefined ? undefined : await readJson(options.input, '--input');
  const runner = await loadRunner(module);
  return withStore({ database: options.database, create: true }, async (counterfoil) => {
    const outcome = await counterfoil.run(runner, input, { key: options.key });
    return report(counterfoil, outcome, { ...options, module });
  });
}

export async function resume(module: string, id: string, options: StoreOptions): Promise<Report> {
  const runner = await loadRunner(module);
  return withStore(options, async (counterfoil) => {
    const runId = await findRunId(counterfoil, id);
    if ((await counterfoil.traces.get(runId))?.leased) {
      note(dim('Another worker holds this run. Waiting for it to finish, or its lease to lapse.'));
    }
    try {
      return await report(counterfoil, await counterfoil.resume(runner, runId), {
        ...options,
        module,
      });
    } catch (error) {
      if (!(error instanceof ReplayDivergence)) throw error;
      return divergedReport(runId, error);
    }
  });
}

async function report(
  counterfoil: Counterfoil,
  outcome: RunOutcome,
  options: StoreOptions & { module: string },
): Promise<Report> {
  const { runId } = outcome;
  const { module } = options;
  if (outcome.status === 'suspended') {
    const steps = outcome.waitingOn.flatMap((wait) => remedies(wait, module));
    const why = outcome.message.split('\n').map(visible).join('\n');
    const onlyAwaitsApproval =
      steps.length > 0 && outcome.waitingOn.every(({ code }) => code === 'APPROVAL_REQUIRED');
    return {
      json: outcome,
      exitCode: EXIT.suspended,
      text: () => [
        `${WAITING} ${bold('Suspended')}`,
        fields([['run', runId], ...actionFields(outcome), ['why', !onlyAwaitsApproval && why]]),
        nextSteps(
          [...new Set(steps), `resume ${shellWord(module, 'module')} ${shortId(runId)}`],
          options,
        ),
      ],
    };
  }

  const trace = await counterfoil.trace(runId);
  const isCompleted = outcome.status === 'completed';
  const ending = isCompleted ? 'output' : 'error';
  return {
    json: { ...outcome, [ending]: trace.output },
    exitCode: isCompleted ? EXIT.done : EXIT.failed,
    text: (): Lines => [
      isCompleted ? `${PASSED} ${bold('Completed')}` : `${FAILED} ${bold('Failed')}`,
      fields([
        ['run', runId],
        ...actionFields(outcome),
        [ending, endingOf(trace)],
        [
          'receipt',
          outcome.unsigned === undefined ? 'signed' : `${yellow('unsigned.')} ${outcome.unsigned}`,
        ],
      ]),
      nextSteps([`show ${shortId(runId)}`, `export ${shortId(runId)} --out run.json`], options),
    ],
  };
}

function actionFields({ actions, lossy }: RunOutcome): Field[] {
  return [
    ...actions.map((action): Field => [
      'action',
      `${visible(action.operationId)}  ${status(action.status)}`,
    ]),
    ...lossy.map(({ seq, call }): Field => [
      'lossy',
      yellow(`call ${seq}, ${visible(call)}, was not kept exactly; add a codec`),
    ]),
  ];
}

/** The commands that can end a wait. */
function remedies({ operationId, code }: Wait, module: string): string[] {
  const id = shellWord(operationId, 'id');
  if (code === 'APPROVAL_REQUIRED') return [`approve ${id}`];
  if (code === 'GATE_HALTED') return ['unhalt'];
  if (code !== 'EXTERNAL_ACTION_STATUS_UNKNOWN') return [];
  return [`reconcile ${shellWord(module, 'module')}`, `resolve ${id} --as <outcome>`];
}

function divergedReport(runId: string, divergence: ReplayDivergence): Report {
  return {
    json: { runId, error: problemOf(divergence) },
    exitCode: EXIT.failed,
    text: () => [
      `${FAILED} ${bold('Not resumed:')} the code no longer does what this run recorded`,
      `  ${visible(divergence.message)}`,
      '',
      'The run is as it was. Resume it with the code that started it, or take an approved',
      'action alone with `gate.execute`.',
    ],
  };
}
