import { intentOf } from '../action/action.js';
import { perform } from '../action/perform.js';
import { checkName, fieldsOf, textOf } from '../arguments.js';
import type { Context } from '../context.js';
import { ActionError, named, usingJournal } from '../errors.js';
import { audit } from '../evidence/audit.js';
import { exportEvidence } from '../evidence/evidence.js';
import type { Statement } from '../halt/halts.js';
import { parseRecord, type OperationEvent } from '../operation/events.js';
import { isKnown, type KnownView } from '../operation/ledger.js';
import { termsOf } from '../operation/state.js';
import { approve, find, reject, resolve } from './decisions.js';
import type { Gate } from './gate.js';
import { listOperations } from './list.js';
import { describeOperation, type Operation } from './operation.js';
import { reconcileAll } from './reconcile-all.js';

/** `sessions` holds the workflows that the agent has opened, which an audit must not overlook. */
export function createGate(context: Context, sessions: ReadonlySet<string>): Gate {
  const { journal, halts, anchoring } = context;
  const describe = (view: KnownView): Operation =>
    describeOperation(view, halts.inForce(view.lastHalt) !== undefined, context.codecs);

  return {
    halt(reason, options) {
      const details = { ...detailsOf(reason), ...options };
      // An emergency stop is never refused for its arguments: any odd scope is the wider one.
      return halts.raise(statementOf(details), details.scope === 'journal' ? 'journal' : 'process');
    },
    resumeAfterReview: (review) => halts.resume(statementOf(detailsOf(review))),
    currentHalt: () => halts.current(),

    async get(id) {
      const view = await context.load(checkName(id, 'operationId'));
      return isKnown(view) ? describe(view) : undefined;
    },
    list: (filter = {}) => listOperations(context, filter),
    history: (id) => history(context, id),
    async evidence(id, { through } = {}) {
      await find(context, id);
      const events = await history(context, id);
      return exportEvidence(
        id,
        through === undefined ? events : eventsThrough(id, events, through),
      );
    },

    approve: async (id, approval) => describe(await approve(context, id, approval)),
    reject: async (id, rejection) => describe(await reject(context, id, rejection)),
    resolve: async (id, answer, options) => describe(await resolve(context, id, answer, options)),
    async execute(id, run, options) {
      const { state } = await find(context, id);
      const approvalTtlMs = Math.min(state.approvalTtlMs, context.approvalTtlMs);
      const intent = intentOf(id, { ...options, run }, { ...termsOf(state), approvalTtlMs });
      return perform(context, { ...intent, isFromJournal: true });
    },
    reconcileAll: () => reconcileAll(context),

    async anchorPending() {
      if (!anchoring) return;
      const heads = await usingJournal(() => journal.heads());
      const rounds = heads.map(({ workflow }) => anchoring.catchUp(workflow));
      // One paused workflow must not cut the others short.
      await Promise.allSettled(rounds);
      await Promise.all(rounds);
    },
    async audit(options = {}) {
      await anchoring?.idle();
      return usingJournal(() => audit(journal, anchoring?.anchor, sessions, options));
    },
  };
}

async function history({ journal }: Context, operationId: string): Promise<OperationEvent[]> {
  checkName(operationId, 'operationId');
  return usingJournal(async () => {
    const events = await journal.events([operationId]);
    return events.map(({ text }) => parseRecord(text) as OperationEvent);
  }, operationId);
}

function eventsThrough(
  operationId: string,
  events: OperationEvent[],
  hash: string,
): OperationEvent[] {
  const last = events.findIndex((event) => event.hash === hash);
  if (last >= 0) return events.slice(0, last + 1);
  throw new ActionError(
    'OPERATION_NOT_FOUND',
    `${named(operationId)} has no event ${JSON.stringify(hash)}. Check the database, and audit it.`,
    { operationId },
  );
}

function detailsOf(argument: unknown): Readonly<Record<string, unknown>> {
  return typeof argument === 'string' ? { reason: argument } : fieldsOf(argument);
}

function statementOf({ reason, by }: Readonly<Record<string, unknown>>): Statement {
  return { reason: textOf(reason), by: textOf(by) };
}
