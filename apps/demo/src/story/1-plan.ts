import type { Intent, RunOutcome } from 'counterfoil';
import { findOrder } from '../agent/orders.js';
import { POLICY } from '../agent/refund-agent.js';
import type { Stage } from '../stage.js';
import type { WorkerProcess } from '../worker-process.js';
import { DELIVERY, errorFacts } from './evidence.js';
import { claim, dollars, facts, heading, type Fact } from './narrator.js';

/** Starts the run that the story follows. */
export async function plan(
  { model }: Stage,
  worker: WorkerProcess,
): Promise<{ outcome: RunOutcome; intent: Intent }> {
  heading('1', 'The model proposes a plan, and the compiler checks it');
  const { id, items } = findOrder(DELIVERY.ticket);
  const returned = items.map(({ name, cents }) => `${name} ${dollars(cents)}`).join(', ');
  facts([`order ${id}`, returned], ['policy', POLICY]);

  const { outcome, drafts } = await worker.perform(DELIVERY);
  const faults = drafts.flatMap(({ diagnostics }) => diagnostics);
  const evidence = faults.map(({ code, message }): Fact => [code, message]);
  if (model.isScripted) {
    const hasUnitError = faults.some(({ code }) => code === 'unit-type');
    claim(hasUnitError, 'The first plan mixes dollars with cents, and is refused', ...evidence);
  } else {
    // A real model may be right the first time.
    facts(...evidence);
  }

  const intent = drafts.at(-1)?.intent;
  const steps = intent?.steps.map(({ op }) => op).join(' → ') ?? 'none';
  claim(
    intent !== undefined,
    drafts.length > 1 ? 'Shown the error, the model sends a plan that compiles' : 'A plan compiles',
    ['steps', steps],
    ...errorFacts(outcome),
  );
  return { outcome, intent };
}
