import type { Gate, Operation, Resolution } from '@counterfoil/action-gates';
import { normalWord } from '../declare.js';
import { couldBeAnotherId } from '../input/ids.js';
import { readJson } from '../input/json.js';
import type { Report } from '../report.js';
import { withGate, type StoreOptions } from '../store.js';
import { nextSteps } from '../terminal/format.js';
import { note } from '../terminal/streams.js';
import { bold, PASSED, status } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';
import { asJournaled, describeOperation, findOperation, resumeStep } from './operation.js';
import { confirm, operatorName } from './operator.js';

interface DecisionOptions extends StoreOptions {
  readonly by?: string;
  readonly reason?: string;
  readonly yes?: boolean;
  readonly module?: string;
}

interface ResolveOptions extends DecisionOptions {
  readonly as?: string;
  readonly attempt?: number;
  readonly result?: string;
  readonly transaction?: string;
}

const OUTCOMES = ['confirmed', 'failed', 'not_executed'] as const;

export function approve(
  id: string,
  options: DecisionOptions & { commitment?: string },
): Promise<Report> {
  return decide(id, 'Approve this input?', options, (gate, shown, by) => {
    // The gate refuses if the input is no longer the one that was shown.
    const { commitment: inputCommitment = shown.inputCommitment } = options;
    return gate.approve(shown.operationId, { inputCommitment, by });
  });
}

export function reject(id: string, options: DecisionOptions): Promise<Report> {
  return decide(id, 'Reject it?', options, (gate, shown, by) =>
    gate.reject(shown.operationId, { by, reason: options.reason }),
  );
}

export async function resolve(
  id: string,
  outcome: string | undefined,
  options: ResolveOptions,
): Promise<Report> {
  const resolution = await resolutionOf(outcomeOf(outcome, options.as), options);
  return decide(id, `Record it as ${resolution.status}?`, options, (gate, shown, by) => {
    // Another attempt may have started since the operator checked, and must not get their answer.
    if (options.attempt === undefined && shown.attempt > 1) {
      const advice = 'Give --attempt with the one that you checked.';
      throw new UsageError('bad-usage', `It has had ${shown.attempt} attempts. ${advice}`);
    }
    return gate.resolve(shown.operationId, resolution, { attempt: options.attempt ?? 1, by });
  });
}

/** The outcome, which follows either the id or `--as`. */
function outcomeOf(...given: (string | undefined)[]): Resolution['status'] {
  const [word, other] = given.filter((each) => each !== undefined);
  const outcome = OUTCOMES.find((each) => each === normalWord(word ?? ''));
  if (outcome && other === undefined) return outcome;
  throw new UsageError('bad-usage', `Give one outcome with --as: ${OUTCOMES.join(', ')}.`);
}

async function resolutionOf(
  status: Resolution['status'],
  options: ResolveOptions,
): Promise<Resolution> {
  const { result, transaction, reason } = options;
  if (status === 'confirmed') {
    if (reason !== undefined) {
      throw new UsageError('bad-usage', '--reason goes only with --as failed or not_executed.');
    }
    const value = result === undefined ? undefined : await readJson(result, '--result');
    return { status, result: value, transactionHash: transaction };
  }
  if (result === undefined && transaction === undefined) return { status, reason };
  throw new UsageError('bad-usage', '--result and --transaction go only with --as confirmed.');
}

/** Shows an operation, asks if there is someone to ask, and records the decision. */
function decide(
  id: string,
  question: string,
  options: DecisionOptions,
  record: (gate: Gate, shown: Operation, by: string) => Promise<Operation>,
): Promise<Report> {
  const by = operatorName(options.by);
  return withGate(options, async (gate) => {
    const shown = await findOperation(gate, id);
    const asks = !options.yes && process.stdin.isTTY && process.stderr.isTTY;
    if (asks) {
      note(describeOperation(shown));
      await confirm(question);
    } else if (!options.yes && couldBeAnotherId(id, shown.operationId)) {
      // `refund:1` may be a slip, or not yet proposed, and would otherwise decide `refund:17`.
      const problem = `"${id}" is only the start of "${shown.operationId}"`;
      throw new UsageError('bad-usage', `${problem}. Give the whole id, or add --yes.`);
    }
    const decided = await asJournaled(gate, await record(gate, shown, by));
    const isChanged = decided.status !== shown.status || decided.updatedAtMs !== shown.updatedAtMs;
    const steps = resumeStep(decided);
    return {
      json: decided,
      text: () => [
        !asks && `${describeOperation(shown)}\n`,
        `${isChanged ? PASSED : 'Nothing changed:'} ${bold(visible(decided.operationId))} is ${status(decided.status)}`,
        steps.length > 0 && isChanged && nextSteps(steps, options),
      ],
    };
  });
}
