import { expect } from 'vitest';
import { QuinelingError } from '../../src/index.js';

export const num = (unit = 'one') => ({ kind: 'number', unit });
export const list = (element) => ({ kind: 'array', element });
export const record = (fields) => ({ kind: 'record', fields });
export const text = { kind: 'string' };
export const bool = { kind: 'boolean' };

export const input = (id, value, type) => ({ id, value, type });
export const step = (id, op, inputs, params = {}) => ({ id, op, inputs, params });

export function plan(inputs, steps = [], outputs = [(steps.at(-1) ?? inputs.at(-1)).id]) {
  return { format: 'quineling-intent', name: 'Test', thought: '', inputs, steps, outputs };
}

export const total = (values = [2, 4, 6]) =>
  plan([input('volumes', values, list(num('L')))], [step('total', 'sum', ['volumes'])]);

/** The `QuinelingError` that `attempt` must throw. */
export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(QuinelingError);
    return error;
  }
  return expect.unreachable('Nothing was refused');
}

export const outputsOf = (run) => run.result.tasks.map((task) => task.output);
