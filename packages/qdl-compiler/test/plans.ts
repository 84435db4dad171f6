import { expect } from 'vitest';
import { checkIntent, QuinelingError, runTask } from '../src/index.js';

/** An intent from `{ id: [value, type] }` and `{ id: [op, inputs, params] }`. */
export function intentOf(
  data,
  operations,
  outputs = Object.keys({ ...data, ...operations }).slice(-1),
) {
  const inputs = Object.entries(data).map(([id, [value, type]]) => ({ id, value, type }));
  const steps = Object.entries(operations).map(([id, [op, inputs, params = {}]]) => ({
    id,
    op,
    inputs,
    params,
  }));
  return { format: 'quineling-intent', name: 'Test', thought: '', inputs, steps, outputs };
}

export const amount = (value, unit = 'one') => [value, { kind: 'number', unit }];
export const amounts = (values, unit) => [values, { kind: 'array', element: amount(0, unit)[1] }];
export const flag = (value) => [value, { kind: 'boolean' }];

export const outputOf = (intent) => runTask(checkIntent(intent).graph).output[0];

/** The error's code, then the code and path of each diagnostic; or nothing if none is thrown. */
export function faultsOf(attempt) {
  try {
    attempt();
    return [];
  } catch (error) {
    expect(error).toBeInstanceOf(QuinelingError);
    return [error.code, ...error.diagnostics.map(({ code, path }) => `${code} ${path}`)];
  }
}
