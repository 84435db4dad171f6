import { expect, test, vi } from 'vitest';
import { brandError, CounterfoilError, JsonError } from '../src/index.js';

test('instanceof holds across two copies of the package', async () => {
  vi.resetModules();
  const copy = await import('../src/index.js');
  const error = new copy.JsonError('cycle', 'message', { path: '$' });
  expect(copy.JsonError).not.toBe(JsonError);
  expect(error instanceof JsonError && error instanceof CounterfoilError).toBe(true);
  expect([error.name, error.code, error.path]).toEqual(['JsonError', 'cycle', '$']);
});

test('instanceof tells subclasses apart, branded or not', () => {
  class Branded extends CounterfoilError {
    static {
      brandError(this, 'Branded');
    }
  }
  class Unbranded extends Branded {}
  expect(new Unbranded('a', 'b') instanceof Branded).toBe(true);
  expect(new Branded('a', 'b') instanceof Unbranded).toBe(false);
  expect(new Branded('a', 'b') instanceof JsonError).toBe(false);
  expect(null instanceof CounterfoilError).toBe(false);
});
