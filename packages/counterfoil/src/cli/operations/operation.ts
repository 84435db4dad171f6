import type { Gate, Operation } from '@counterfoil/action-gates';
import { MATCHES_SHOWN, onlyMatch } from '../input/ids.js';
import { fields } from '../terminal/format.js';
import { bold, red, status } from '../terminal/style.js';
import { shellWord, visible, visibleJson } from '../terminal/visible.js';

/** The operation with this id or, if there is none, the only one whose id begins with it. */
export async function findOperation(gate: Gate, id: string): Promise<Operation> {
  const exact = await gate.get(id);
  if (exact) return asJournaled(gate, exact);
  const { operations } = await gate.list({ idPrefix: id, limit: MATCHES_SHOWN });
  const ids = operations.map(({ operationId }) => operationId);
  return findOperation(gate, onlyMatch('operation', id, ids));
}

/** An operation with its values encoded, exactly as its chain of events commits to them. */
export async function asJournaled(gate: Gate, operation: Operation): Promise<Operation> {
  const { input, inputCommitment, confirmation } = await gate.evidence(operation.operationId);
  return { ...operation, input, inputCommitment, result: confirmation?.result };
}

/** An operation in full. Its input is never shortened, since a decision rests on it. */
export function describeOperation(operation: Operation): string {
  const { operationId, input, result, approval, check, reason, runId, attempt, transactionHash } =
    operation;
  const details = fields([
    ['type', `${visible(operation.operationType)}, ${visible(operation.risk)} risk`],
    ['run', runId && visible(runId)],
    ['input', visibleJson(input)],
    ['commitment', visible(operation.inputCommitment)],
    [
      'decision',
      approval && 'by' in approval && visible(`${approval.status} by ${approval.by ?? '?'}`),
    ],
    ['attempt', attempt > 0 && String(attempt)],
    ['blocked by', check && visible(check)],
    ['reason', reason && visible(reason)],
    ['transaction', transactionHash && visible(transactionHash)],
    ['result', result !== undefined && visibleJson(result)],
    ['review', operation.needsReview && red('it may have taken effect twice')],
  ]);
  return `${bold(visible(operationId))}  ${status(operation.status)}\n${details}`;
}

/** The command that resumes an operation's run, if it has one. */
export function resumeStep({ runId }: Operation): string[] {
  return runId === undefined ? [] : [`resume <module> ${shellWord(runId, 'run')}`];
}
