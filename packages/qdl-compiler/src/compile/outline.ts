import { isJsonObject } from '@counterfoil/canonical-json';
import {
  intentSchema,
  type Diagnostic,
  type IntentInput,
  type IntentStep,
  type IntentType,
  type Json,
} from '@counterfoil/schemas';
import { parameterFaults, type Placed } from '../graph/wiring.js';
import { issuesOf, toDiagnostic } from '../json/issues.js';

/** An input or a step of an intent. */
export interface Entry extends Placed {
  /** The type that a well-formed input declares. */
  readonly declared?: IntentType;
}

/** As much of an intent as can be made out, however malformed its other parts are. */
export interface Outline {
  readonly entries: Entry[];
  readonly outputs: string[];
  /** False if a list, an id or a wire could not be read, so that the wiring means little. */
  readonly isComplete: boolean;
}

/** Adds the faults of an intent's shape to `diagnostics`, and keeps what can still be checked. */
export function outlineIntent(json: Json, diagnostics: Diagnostic[]): Outline {
  const issues = issuesOf(intentSchema, json);
  for (const issue of issues) diagnostics.push(toDiagnostic(issue));
  const malformed = new Set(issues.map(({ path }) => path.slice(0, 2).join()));
  let isComplete = true;
  const list = (value: Json | undefined): Json[] => {
    isComplete &&= Array.isArray(value);
    return Array.isArray(value) ? value : [];
  };
  const name = (value: Json | undefined): string => {
    isComplete &&= typeof value === 'string';
    return typeof value === 'string' ? value : '';
  };

  const inputs = list(member(json, 'inputs')).map((item, index): Entry => {
    const entry = { id: name(member(item, 'id')), inputs: [], at: ['inputs', index] };
    if (malformed.has(entry.at.join())) return entry;
    const { id, value, type } = item as IntentInput;
    return { ...entry, declared: type, node: { id, op: 'literal', inputs: [], params: { value } } };
  });
  const steps = list(member(json, 'steps')).map((item, index): Entry => {
    const at = ['steps', index];
    const entry = {
      id: name(member(item, 'id')),
      inputs: list(member(item, 'inputs')).map(name),
      at,
    };
    if (malformed.has(at.join())) return entry;
    const node = item as IntentStep;
    const faults = parameterFaults(node, at);
    diagnostics.push(...faults);
    return faults.length > 0 ? entry : { ...entry, node };
  });
  const outputs = list(member(json, 'outputs')).map(name);
  return { entries: [...inputs, ...steps], outputs, isComplete };
}

function member(value: Json, key: string): Json | undefined {
  return isJsonObject(value) ? value[key] : undefined;
}
