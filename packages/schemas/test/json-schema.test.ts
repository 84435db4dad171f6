import { expect, test } from 'vitest';
import * as z from 'zod';
import { CORE_REQUESTS, intentJsonSchema, OPERATION_SIGNATURES } from '../src/index.js';

const intent = {
  format: 'quineling-intent',
  name: 'Total',
  thought: '',
  inputs: [
    { id: 'x', value: [1], type: { kind: 'array', element: { kind: 'number', unit: 'L' } } },
  ],
  steps: [{ id: 'r', op: 'sum', inputs: ['x'], params: {} }],
  outputs: ['r'],
};

test("the intent's JSON Schema describes every operation", () => {
  const text = JSON.stringify(intentJsonSchema());
  for (const [op, { description }] of Object.entries(OPERATION_SIGNATURES)) {
    expect(text).toContain(`"const":"${op}"`);
    expect(text).toContain(JSON.stringify(description));
  }
});

test("the intent's JSON Schema admits a plan, and is closed", () => {
  const schema = z.fromJSONSchema(intentJsonSchema());
  const withStep = (change) => ({ ...intent, steps: [{ ...intent.steps[0], ...change }] });
  expect(schema.safeParse(intent).success).toBe(true);
  for (const change of [{ op: 'literal' }, { inputs: [] }, { params: { key: 'a' } }, { note: 1 }]) {
    expect(schema.safeParse(withStep(change)).success).toBe(false);
  }
});

test.each(Object.entries(CORE_REQUESTS))('the %s request has a closed JSON Schema', (_, schema) => {
  expect(z.toJSONSchema(schema)).toMatchObject({ type: 'object', additionalProperties: false });
});
