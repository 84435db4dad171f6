import { expectTypeOf, test } from 'vitest';
import {
  Runtime,
  type Artifact,
  type ExecutionRecord,
  type Frame,
  type Intent,
  type IntentStep,
  type RecoveryInput,
  type Request,
} from '../../src/index.js';

declare const intent: Intent;
declare const anyRequest: Request;
declare const artifact: Artifact;
const runtime = new Runtime();

test('dispatch infers its result from the operation', () => {
  const request = { operation: 'compile', intent, options: { seed: 42 } } satisfies Request;
  expectTypeOf(runtime.dispatch(request)).toEqualTypeOf<Artifact>();
  expectTypeOf(
    runtime.dispatch({ operation: 'run', artifactId: 'id' }),
  ).toEqualTypeOf<ExecutionRecord>();
  // @ts-expect-error A reproduction needs its record.
  runtime.dispatch({ operation: 'reproduce', artifactId: 'id' });
  // @ts-expect-error Proposing is not a dispatched operation.
  runtime.dispatch({ operation: 'propose', thought: '' });
});

test('a response narrows by its operation, and a reading by its status', () => {
  const response = runtime.exchange(anyRequest);
  if (response.operation === 'frame') expectTypeOf(response.result).toEqualTypeOf<Frame>();
  const parsed = runtime.parse('1');
  if (parsed.status === 'supported') expectTypeOf(parsed.intent).toEqualTypeOf<Intent>();
  const created = runtime.create('1');
  if (created.status !== 'supported') expectTypeOf(created.artifact).toBeUndefined();
});

test("a step's operation fixes its ports and parameters", () => {
  const step = (value: IntentStep): IntentStep => value;
  step({ id: 'a', op: 'map', inputs: ['x'], params: { kind: 'multiply', factor: 2 } });
  // @ts-expect-error Two ports.
  step({ id: 'a', op: 'budget', inputs: ['x'], params: {} });
  // @ts-expect-error No factor.
  step({ id: 'a', op: 'map', inputs: ['x'], params: { kind: 'multiply' } });
  // @ts-expect-error No parameters.
  step({ id: 'a', op: 'sum', inputs: ['x'], params: { key: 'k' } });
  // @ts-expect-error Not a step.
  step({ id: 'a', op: 'literal', inputs: [], params: { value: 1 } });
});

test('recovery takes exactly one encoding', () => {
  const recovery = (value: RecoveryInput): RecoveryInput => value;
  recovery({ colors: artifact.colors });
  // @ts-expect-error Two.
  recovery({ source: artifact.source, harmonics: artifact.harmonics });
  // @ts-expect-error None.
  recovery({});
});
