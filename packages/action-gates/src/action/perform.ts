import type { Context } from '../context.js';
import type { Journal } from '../journal/journal.js';
import { decodeLeniently } from '../operation/values.js';
import type { ActionResult, Intent } from './action.js';
import type { Completion } from './attempt.js';
import { Call } from './call.js';

/** A call under way in this process, which others with the same terms join. */
interface Flight {
  readonly context: Context;
  readonly call: Call;
  readonly completion: Promise<Completion>;
}

const flightsByJournal = new WeakMap<Journal, Map<string, Flight>>();

/** Takes an action through the gate, or joins the call in this process that is already doing so. */
export async function perform<Result>(
  context: Context,
  intent: Intent,
): Promise<ActionResult<Result>> {
  const { confirmation, own } = await joinOrLead(context, intent);
  const { transactionHash, attempt, resultCommitment, eventHash } = confirmation;
  return {
    result: (own ? own.result : decodeLeniently(confirmation.result, context.codecs)) as Result,
    ...(transactionHash !== undefined && { transactionHash }),
    reused: !own,
    operationId: intent.operationId,
    attempt,
    inputCommitment: intent.terms.inputCommitment,
    resultCommitment,
    eventHash,
  };
}

async function joinOrLead(context: Context, intent: Intent): Promise<Completion> {
  const flights = flightsByJournal.get(context.journal) ?? new Map<string, Flight>();
  flightsByJournal.set(context.journal, flights);
  // The commitment covers the id. Calls on other terms meet in the journal, which decides.
  const key = intent.terms.risk + intent.terms.inputCommitment;
  for (let flight = flights.get(key); flight; flight = flights.get(key)) {
    try {
      return { confirmation: (await flight.completion).confirmation };
    } catch (error) {
      // Another agent has its own validators and approver: only its attempt speaks for this call.
      if (flight.call.hasRun || flight.context === context) throw error;
    }
  }
  const call = new Call(context, intent);
  const completion = call.complete().finally(() => flights.delete(key));
  flights.set(key, { context, call, completion });
  return completion;
}
