import { kindOf } from '../json.js';
import { classNameOf, prototypeChain } from './classes.js';
import { expectRecord, expectString } from './tags.js';

const ERROR_CLASSES = new Map<string, (message: string, name: string) => Error>([
  ['Error', (message) => new Error(message)],
  ['EvalError', (message) => new EvalError(message)],
  ['RangeError', (message) => new RangeError(message)],
  ['ReferenceError', (message) => new ReferenceError(message)],
  ['SyntaxError', (message) => new SyntaxError(message)],
  ['TypeError', (message) => new TypeError(message)],
  ['URIError', (message) => new URIError(message)],
  ['AggregateError', (message) => new AggregateError([], message)],
  ['DOMException', (message, name) => new DOMException(message, name)],
]);

/** What the built-in constructors set without making it enumerable. */
const HIDDEN_FIELDS = ['name', 'message', 'cause', 'errors'];

export function isError(value: object): value is Error {
  return value instanceof Error || kindOf(value) === 'Error';
}

/** The nearest built-in class that an error descends from. */
export function builtInClassOf(error: Error): string {
  return (
    [...prototypeChain(error)].map(classNameOf).find((name) => ERROR_CLASSES.has(name)) ?? 'Error'
  );
}

/** All that is kept of an error. Its stack is left out, since that differs from run to run. */
export function errorParts(error: Error): Record<string, unknown> {
  const { stack: _stack, ...fields }: { stack?: unknown } = Object.fromEntries(
    Object.entries(error),
  );
  const hidden = HIDDEN_FIELDS.filter((key) => key in error && !Object.hasOwn(fields, key));
  return {
    class: builtInClassOf(error),
    ...Object.fromEntries(hidden.map((key) => [key, Reflect.get(error, key)])),
    ...(Object.keys(fields).length > 0 && { fields }),
  };
}

export function errorFromParts(data: unknown): Error {
  const parts = expectRecord(data);
  const fields = expectRecord(parts.fields ?? {});
  const create = ERROR_CLASSES.get(expectString(parts.class));
  if (create === undefined) throw new TypeError('Expected a built-in error class.');
  const error = create(String(parts.message), String(parts.name));
  const define = (key: string, value: unknown, enumerable: boolean): void => {
    // Deleted first, so that enumerable fields keep the order that they had.
    Reflect.deleteProperty(error, key);
    Object.defineProperty(error, key, { value, enumerable, writable: true, configurable: true });
  };
  for (const key of HIDDEN_FIELDS) if (key in parts) define(key, parts[key], false);
  for (const [key, value] of Object.entries(fields)) define(key, value, true);
  return error;
}

/** An error of the nearest built-in class, with the same name, message, cause and fields. */
export function errorCopy(error: Error): Error {
  return errorFromParts(errorParts(error));
}
