import {
  QDL_LIMITS,
  type Diagnostic,
  type Intent,
  type IntentType,
  type TaskGraph,
} from '@counterfoil/schemas';
import { diagnosticAt, quote, refusal } from '../errors.js';
import { ancestorsOf } from '../graph/order.js';
import { checkWiring } from '../graph/wiring.js';
import { readJson } from '../json/boundary.js';
import { outlineIntent, type Entry, type Outline } from './outline.js';
import { Preview } from './preview.js';

/** An intent that has passed every check. Its parts are shared, so treat it as read-only. */
export interface CheckedIntent {
  /** A private copy of the intent, as it was written. */
  readonly intent: Intent;
  /** Its nodes in the order that they run, with no design yet. */
  readonly graph: TaskGraph;
  /** The normalised type of every node. */
  readonly types: Record<string, IntentType>;
}

/** Checks an untrusted intent, and refuses with `invalid-intent` and every independent fault. */
export function checkIntent(value: unknown): CheckedIntent {
  const json = readJson(value, { code: 'invalid-intent' }, QDL_LIMITS.intentBytes);
  const diagnostics: Diagnostic[] = [];
  const outline = outlineIntent(json, diagnostics);
  if (outline.entries.length > QDL_LIMITS.nodes) {
    const message = `A plan has at most ${QDL_LIMITS.nodes} inputs and steps in all; split it.`;
    throw refusal('invalid-intent', [...diagnostics, diagnosticAt([], 'limit', message)]);
  }
  const wiringFaults: Diagnostic[] = [];
  const order = checkWiring(outline.entries, outline.outputs, wiringFaults);
  if (outline.isComplete) diagnostics.push(...wiringFaults);
  const preview = new Preview(diagnostics);
  for (const entry of order) preview.add(entry);
  diagnostics.push(...eagerEffects(order));
  if (outline.isComplete) diagnostics.push(...disconnected(outline));
  if (diagnostics.length > 0) throw refusal('invalid-intent', diagnostics);

  const intent = json as Intent;
  const nodes = order.flatMap(({ node }) => node ?? []);
  return {
    intent,
    graph: { version: 1, name: intent.name, nodes, outputs: intent.outputs },
    types: Object.fromEntries(preview.types),
  };
}

/** Both branches of `choose` are computed, so an action behind one would happen either way. */
function eagerEffects(order: readonly Entry[]): Diagnostic[] {
  const afterAction = new Set<string>();
  const isAfterAction = (id: string): boolean => afterAction.has(id);
  return order.flatMap(({ id, inputs, node, at }) => {
    if (node?.op === 'action' || inputs.some(isAfterAction)) afterAction.add(id);
    if (node?.op !== 'choose' || !inputs.slice(1).some(isAfterAction)) return [];
    const message = "Both branches are computed, so put the condition in the action's guard.";
    return diagnosticAt(at, 'eager-effect', message);
  });
}

function disconnected({ entries, outputs }: Outline): Diagnostic[] {
  if (outputs.length === 0) return [];
  const used = ancestorsOf(entries, outputs);
  const unused = entries.filter(({ id }) => !used.has(id));
  const wires = [...outputs, ...entries.flatMap(({ inputs }) => inputs)];
  const misspelt = wires.filter((wire) => !entries.some(({ id }) => id === wire));
  const looseEnds = unused.filter(({ id }) => !wires.includes(id));
  // A misspelt reference strands the node that was meant, which is not a second fault.
  if (misspelt.length > 0 && looseEnds.length <= misspelt.length) return [];
  return unused.map(({ id, at }) =>
    diagnosticAt(at, 'disconnected', `${quote(id)} feeds no output; use it or remove it.`),
  );
}
