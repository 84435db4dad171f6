import { isProxy } from '#platform';
import { canonicalByteLength } from './canonical/canonicalize.js';
import { notJson } from './faults.js';
import type { Json } from './json.js';
import { Trail } from './trail.js';

/** The bounds that `assertJson` holds a value to. Each is inclusive. */
export interface JsonLimits {
  /** Arrays and objects inside one another. The default, and the most, is 512. */
  readonly maxDepth?: number;
  /** Items of one array, or members of one object. */
  readonly maxEntries?: number;
  /** UTF-16 units of one string or key. */
  readonly maxStringLength?: number;
  /** UTF-8 bytes of the whole value's canonical text. The default is 64 MiB. */
  readonly maxBytes?: number;
}

const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;
/** The longest number is 25 characters, and is counted as one. */
const MOST_BYTES_PER_COUNTED = 26;

/** Standard, though TypeScript does not declare it. On an array it costs a third of a descriptor. */
const { __lookupGetter__: lookUpGetter } = Object.prototype as {
  __lookupGetter__: (this: object, index: number) => unknown;
};

/**
 * The strict boundary. Throws a `JsonError` unless `value` is finite, acyclic, plain, dense and
 * within `limits`, with no accessor, symbol key or foreign prototype. Runs none of the value's code.
 */
export function assertJson(value: unknown, limits: JsonLimits = {}): asserts value is Json {
  new Inspection(limits).whole(value);
}

class Inspection {
  readonly #trail: Trail;
  readonly #maxEntries: number;
  readonly #maxStringLength: number;
  readonly #maxBytes: number;
  /** Never more than the true size, so that an oversize value is refused part-way through. */
  #countedBytes = 0;

  constructor(limits: JsonLimits) {
    this.#trail = new Trail(limits.maxDepth);
    this.#maxEntries = limits.maxEntries ?? Infinity;
    this.#maxStringLength = limits.maxStringLength ?? Infinity;
    this.#maxBytes = limits.maxBytes ?? DEFAULT_MAX_BYTES;
  }

  whole(value: unknown): void {
    this.#value(value);
    if (this.#countedBytes * MOST_BYTES_PER_COUNTED > this.#maxBytes) {
      this.#count(canonicalByteLength(value) - this.#countedBytes);
    }
  }

  #value(value: unknown): void {
    if (typeof value === 'string') return this.#string(value);
    this.#count(1);
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return;
    if (typeof value !== 'object') throw notJson(this.#trail, value);
    if (isProxy(value)) throw this.#notPlain('a proxy');
    this.#container(value);
  }

  #string(text: string): void {
    if (text.length > this.#maxStringLength) {
      throw this.#trail.fault('too-large', `is longer than ${this.#maxStringLength} characters`);
    }
    this.#count(text.length + 2);
    if (!text.isWellFormed()) throw notJson(this.#trail, text);
  }

  #container(container: object): void {
    const isArray = Array.isArray(container);
    const prototype: unknown = Object.getPrototypeOf(container);
    if (isArray ? prototype !== Array.prototype : prototype !== Object.prototype && prototype) {
      throw this.#notPlain('an instance of a class');
    }
    if (isArray) this.#array(container);
    else this.#object(container);
  }

  #array(items: readonly unknown[]): void {
    this.#enter(items, items.length);
    for (let index = 0; index < items.length; index++) {
      this.#trail.at(index);
      if (lookUpGetter.call(items, index)) throw this.#notPlain('an accessor');
      this.#value(items[index]);
    }
    this.#trail.leave();
    // Own keys come in order: the indexes, `length`, and then any others.
    const keys = Reflect.ownKeys(items);
    if (keys.length !== items.length + 1 || keys[items.length] !== 'length') {
      throw this.#notPlain('an array with named properties');
    }
  }

  #object(object: object): void {
    if (Object.getOwnPropertySymbols(object).length > 0) {
      throw this.#notPlain('an object with a symbol key');
    }
    const keys = Object.getOwnPropertyNames(object);
    this.#enter(object, keys.length);
    for (const key of keys) {
      this.#member(object, key);
      this.#string(key);
    }
    this.#trail.leave();
  }

  #enter(container: object, entries: number): void {
    if (entries > this.#maxEntries) {
      throw this.#trail.fault('too-large', `has more than ${this.#maxEntries} entries`);
    }
    this.#trail.enter(container);
  }

  #member(container: object, key: string): void {
    this.#trail.at(key);
    const property = Object.getOwnPropertyDescriptor(container, key);
    if (property === undefined) throw notJson(this.#trail, undefined);
    if (!('value' in property)) throw this.#notPlain('an accessor');
    if (!property.enumerable) throw this.#notPlain('a property that is not enumerable');
    this.#value(property.value);
  }

  #count(bytes: number): void {
    this.#countedBytes += bytes;
    if (this.#countedBytes > this.#maxBytes) {
      throw new Trail().fault('too-large', `is more than ${this.#maxBytes} bytes as JSON`);
    }
  }

  #notPlain(what: string): Error {
    return this.#trail.fault('not-json', `is ${what}; pass plain JSON data`);
  }
}
