import { verifyEvidence } from '@counterfoil/action-gates';
import type { Json } from '@counterfoil/canonical-json';
import type { Bundle, CheckStatus } from '@counterfoil/receipts';
import { answeredActions, type AnsweredAction } from '../actions/action-crossings.js';
import { messageOf } from '../errors.js';
import { expectedEvidence, type EvidenceRef } from './expected-evidence.js';

/** Why the check of a bundle's actions failed, or was not made. */
export interface ActionsReason {
  readonly code: string;
  readonly message: string;
  /** The crossing whose evidence is at fault. */
  readonly seq?: number;
}

/** Whether a bundle's evidence is exactly that of the journal events which its trace names. */
export interface ActionsVerdict {
  readonly status: CheckStatus;
  readonly reasons: ActionsReason[];
}

/** Holds a bundle's `actions` against its trace, which it takes on trust. It never throws. */
export function checkActions({ trace, signedReceipt, actions }: Bundle): ActionsVerdict {
  let expected: EvidenceRef[];
  try {
    expected = expectedEvidence(trace);
  } catch (error) {
    return { status: 'failed', reasons: [{ code: 'malformed', message: messageOf(error) }] };
  }
  if (actions === undefined && signedReceipt === undefined && expected.length > 0) {
    const message = 'A bare trace carries no evidence of its actions; an export does.';
    return { status: 'not-checked', reasons: [{ code: 'no-evidence', message }] };
  }
  const given = actions ?? [];
  const reasons = expected.flatMap((ref, index) => faultsOf(given[index], ref, index));
  if (given.length > expected.length) {
    const message = `$.actions[${expected.length}] is of no action that the trace shows.`;
    reasons.push({ code: 'stray-evidence', message });
  }
  if (reasons.length > 0) return { status: 'failed', reasons };
  const omissions = answeredActions(trace)
    .filter(({ isSecret }) => isSecret)
    .map(omission);
  return { status: omissions.length === 0 ? 'passed' : 'not-checked', reasons: omissions };
}

function omission({ operationId, crossing: { seq } }: AnsweredAction): ActionsReason {
  const message = `Operation ${JSON.stringify(operationId)} held a secret, so its evidence is left out.`;
  return { code: 'secret-evidence', message, seq };
}

function faultsOf(evidence: Json | undefined, ref: EvidenceRef, index: number): ActionsReason[] {
  const { seq, operationId, eventHash } = ref;
  const subject = `The evidence of operation ${JSON.stringify(operationId)} (crossing ${seq})`;
  if (evidence === undefined)
    return [{ code: 'missing-evidence', message: `${subject} is missing.`, seq }];
  const verdict = verifyEvidence(evidence);
  if (verdict.ok && verdict.evidence.head === eventHash) return [];
  const problem = verdict.ok
    ? 'It does not end at the event that the trace names.'
    : verdict.message;
  const path = `$.actions[${index}]${verdict.ok ? '' : verdict.path.slice(1)}`;
  return [
    { code: 'evidence-mismatch', message: `${subject} is wrong at ${path}. ${problem}`, seq },
  ];
}
