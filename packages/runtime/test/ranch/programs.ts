import { pinOf } from '../../src/index.js';

export const quantity = (id, value, unit = 'L') => {
  const number = { kind: 'number', unit };
  return { id, value, type: Array.isArray(value) ? { kind: 'array', element: number } : number };
};
export const step = (id, op, inputs, params = {}) => ({ id, op, inputs, params });
export const intent = (name, inputs, steps, outputs = [steps.at(-1).id]) => ({
  format: 'quineling-intent',
  name,
  thought: `${name}.`,
  inputs,
  steps,
  outputs,
});

export const meanOf = (values = [10, 20, 30], unit = 'L') =>
  intent('Mean flow', [quantity('samples', values, unit)], [step('average', 'mean', ['samples'])]);

export const BUDGET = intent(
  'Water budget',
  [quantity('available', 5), quantity('desired', 12)],
  [step('share', 'budget', ['available', 'desired'])],
);

/** Releases `amount` if `level` is over 3. */
export const VALVE = intent(
  'Valve',
  [quantity('level', 4), quantity('amount', 7)],
  [
    step('high', 'compare', ['level'], { operator: 'gt', value: 3 }),
    step('release', 'action', ['high', 'amount'], { allowed: true, action: 'release' }),
  ],
);

export const COMPOSE = { kind: 'compose', donorOutput: 'average', recipientInput: 'available' };

export function inputFor(parents, recipe, rest = {}) {
  const style = { mutation: 'none' };
  return {
    parents: parents.map(pinOf),
    recipe,
    nonce: 1,
    style,
    origin: { kind: 'manual' },
    ...rest,
  };
}

export function candidateFor(runtime, input) {
  const preview = runtime.offspringPreview(input);
  if (preview.status !== 'ready') throw new Error(JSON.stringify(preview.diagnostics));
  return preview.candidate;
}

export function admissionOf(runtime, input, requestId = 'first', target = { kind: 'library' }) {
  const { candidateId, childSourceHash } = candidateFor(runtime, input);
  return { input, candidateId, childSourceHash, target, requestId };
}

/** The code of the error that `act` throws. */
export function codeOf(act) {
  try {
    act();
  } catch (error) {
    if (error.name !== 'QuinelingError') throw error;
    return error.code;
  }
  return undefined;
}
