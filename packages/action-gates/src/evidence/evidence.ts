import { digest, formatPath, type Json } from '@counterfoil/canonical-json';
import { fieldsOf } from '../arguments.js';
import { journalUnavailable } from '../errors.js';
import type { OperationEvent, Risk } from '../operation/events.js';
import type { Approval, OperationState, OperationStatus } from '../operation/state.js';
import { holds, replayEvents } from './replay.js';

const FORMAT = 'counterfoil-action-evidence';
const VERSION = 1;

/** One operation as plain JSON. Every other member follows from `events`. Values are encoded. */
export interface Evidence {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly operationId: string;
  readonly operationType: string;
  readonly workflow: string;
  readonly runId: string | null;
  readonly risk: Risk;
  readonly status: OperationStatus;
  readonly input: Json;
  readonly inputCommitment: string;
  readonly approval: Approval | null;
  /** `eventHash` is the one in the action's result. It commits to the input and the approver. */
  readonly confirmation: {
    readonly attempt: number;
    readonly result: Json;
    readonly resultCommitment: string;
    readonly isLossy?: true | undefined;
    readonly transactionHash?: string | undefined;
    readonly eventHash: string;
  } | null;
  /** The hash of the last event. */
  readonly head: string;
  readonly events: readonly OperationEvent[];
}

/** The verdict on evidence. `path` is the first member at fault. */
export type EvidenceVerdict =
  | { readonly ok: true; readonly evidence: Evidence }
  | { readonly ok: false; readonly path: string; readonly message: string };

/**
 * Checks that the events chain, and that every other member follows from them. Hashes can be
 * recomputed by a forger, so this proves where evidence came from only with an `eventHash` that you
 * trust, such as one in a signed receipt. It is pure, and never throws.
 */
export function verifyEvidence(
  evidence: unknown,
  expected: { readonly eventHash?: string | undefined } = {},
): EvidenceVerdict {
  const fail = (member: string, message: string): EvidenceVerdict => ({
    ok: false,
    path: formatPath([member]),
    message,
  });
  const given = fieldsOf(evidence);
  const { format, version, operationId, events } = given;
  if (format !== FORMAT) return fail('format', 'This is not the evidence of an action.');
  if (version !== VERSION) return fail('version', `This release reads only version ${VERSION}.`);
  if (typeof operationId !== 'string') return fail('operationId', 'The operation has no id.');
  if (!Array.isArray(events)) return fail('events', 'The events are missing.');

  const state = replayEvents(operationId, events);
  if ('problem' in state) return fail('events', state.message);
  const derived = evidenceOf(state, events as OperationEvent[]);
  const members = fieldsOf(derived);
  for (const member of new Set([...Object.keys(members), ...Object.keys(given)])) {
    if (member === 'events' || holds(() => digest(given[member]) === digest(members[member]))) {
      continue;
    }
    return fail(member, `${JSON.stringify(member)} does not follow from the events.`);
  }
  if (expected.eventHash !== undefined && expected.eventHash !== state.confirmation?.eventHash) {
    return fail('confirmation', 'The operation was not confirmed by the expected event.');
  }
  return { ok: true, evidence: derived };
}

export function exportEvidence(operationId: string, events: readonly OperationEvent[]): Evidence {
  const state = replayEvents(operationId, events);
  if ('problem' in state) throw journalUnavailable(state.message, operationId);
  // Through text, so that no member is `undefined` and no two share an object.
  return JSON.parse(JSON.stringify(evidenceOf(state, events))) as Evidence;
}

function evidenceOf(state: OperationState, events: readonly OperationEvent[]): Evidence {
  return {
    format: FORMAT,
    version: VERSION,
    operationId: state.operationId,
    operationType: state.operationType,
    workflow: state.workflow,
    runId: state.runId ?? null,
    risk: state.risk,
    status: state.status,
    input: state.input,
    inputCommitment: state.inputCommitment,
    approval: state.approval ?? null,
    confirmation: state.confirmation ?? null,
    head: state.hash,
    events,
  };
}
