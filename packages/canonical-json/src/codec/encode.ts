import { toBase64 } from '#platform';
import { JsonError } from '../errors/json-error.js';
import { kindOf, setMember, type Json, type JsonObject } from '../json.js';
import { MAX_DEPTH, Trail, type PathSegment } from '../trail.js';
import { BINARY_CLASSES, bytesOf } from './binary.js';
import { BUILT_INS, KEYED_TAGS } from './built-ins.js';
import { classNameOf, hasReadableState, isDirectInstance, isPlainObject } from './classes.js';
import type { Codec, Loss } from './codec.js';
import { builtInClassOf, isError } from './errors.js';
import { encodesAs, memberOf } from './previous.js';
import { expectPairs, splitAtLoneSurrogates, TAG, tagged } from './tags.js';

/** Rewrites parts of a value on their way into its encoding. */
export interface Mask {
  /**
   * Sees each member of an object, a Map, headers or a query, and gives the value to keep. `owner`
   * names the class that holds it, unless that is a plain object.
   */
  member(name: string, value: unknown, owner?: string): unknown;
  /** Sees each string and each key. */
  text(text: string): string;
  /** Sees the content of each buffer and typed array, and must not change it in place. */
  bytes(bytes: Uint8Array): Uint8Array;
}

/** How `encode` treats what is not plain data. By default it keeps a value exactly, or throws. */
export interface EncodeOptions {
  readonly codecs?: readonly Codec[] | undefined;
  /**
   * Encode to compare, not to restore. `AbortSignal`s and `undefined` members are left out, a
   * Buffer is a Uint8Array, and an unregistered class is its `toJSON` or its own data.
   */
  readonly comparable?: boolean | undefined;
  /** Never throw: keep what can be kept, and report each part that could not be. */
  readonly onLoss?: ((loss: Loss) => void) | undefined;
  readonly mask?: Mask | undefined;
  /**
   * With `comparable`: an earlier encoding under the same options. Items of a list that have not
   * changed since are shared with it, and `mask` does not see them again.
   */
  readonly previous?: Json | undefined;
}

/**
 * A value as JSON that shares nothing with it, and that `decode` restores. Plain JSON encodes as
 * itself, in its own key order. Throws a `JsonError`, with the path, on what cannot be kept.
 */
export function encode(value: unknown, options: EncodeOptions = {}): Json {
  return new Encoder(options).guarded(value, options.comparable ? options.previous : undefined);
}

/** Stops a sparse array, or a value that repeats its own parts, from filling the memory. */
const MAX_VALUES = 2 ** 24;
/** Leaves room for a tag on the innermost value, and for the record that holds the encoding. */
const MAX_ENCODED_DEPTH = MAX_DEPTH - 12;

class Encoder {
  readonly #trail = new Trail(MAX_ENCODED_DEPTH);
  readonly #options: EncodeOptions;
  readonly #isExact: boolean;
  #valuesLeft = MAX_VALUES;
  /** Kept from the first cycle on: a web of sockets has more paths than could ever be walked. */
  #visited: Set<object> | undefined;

  constructor(options: EncodeOptions) {
    this.#options = options;
    this.#isExact = !options.comparable && !options.onLoss;
  }

  guarded(value: unknown, previous?: Json): Json {
    if (typeof value === 'string') return this.#string(value);
    if (typeof value === 'number') return encodeNumber(value);
    if (typeof value === 'boolean' || value === null) return value;
    if (typeof value === 'bigint') return tagged('BigInt', value.toString());
    if (value === undefined) return tagged('undefined');
    const { depth } = this.#trail;
    try {
      if (typeof value === 'object') return this.#object(value, previous);
      throw this.#refusal(`a ${typeof value}`, 'pass data instead');
    } catch (error) {
      this.#lose(error, depth);
      return tagged('undefined');
    }
  }

  #string(original: string): Json {
    const text = this.#options.mask?.text(original) ?? original;
    return text.isWellFormed() ? text : tagged('String', splitAtLoneSurrogates(text));
  }

  #object(value: object, previous?: Json): Json {
    if (this.#visited?.has(value)) throw this.#trail.fault('cycle', 'was met before');
    this.#visited?.add(value);
    if (Array.isArray(value) && isDirectInstance(value, 'Array'))
      return this.#array(value, previous);
    if (isPlainObject(value) && !hasToJson(value)) return this.#record(value, previous);
    this.#trail.enter(value);
    const json = this.#instance(value);
    this.#trail.leave();
    return json;
  }

  #array(items: readonly unknown[], previous?: Json): Json {
    this.#spend(items.length);
    if (this.#isExact && Object.keys(items).length !== items.length) {
      throw this.#refusal('an array with holes or named properties', 'pass a dense array');
    }
    this.#trail.enter(items);
    const json: Json[] = [];
    for (let index = 0; index < items.length; index++) {
      const item = this.#read(items, index);
      const before = Array.isArray(previous) ? previous[index] : undefined;
      json.push(before !== undefined && encodesAs(item, before) ? before : this.guarded(item));
    }
    this.#trail.leave();
    return json;
  }

  #record(record: object, previous?: Json): Json {
    const { comparable, mask } = this.#options;
    const keys = Object.keys(record);
    this.#spend(keys.length);
    if (this.#isExact && Object.getOwnPropertySymbols({ ...record }).length > 0) {
      throw this.#refusal('an object with a symbol key', 'use text keys');
    }
    if (keys.some(needsEscape)) return this.#escapedRecord(record, keys);
    this.#trail.enter(record);
    const json: JsonObject = {};
    for (const key of keys) {
      const member = this.#read(record, key);
      if (comparable && isIgnored(member)) continue;
      setMember(
        json,
        mask?.text(key) ?? key,
        this.guarded(mask ? mask.member(key, member) : member, memberOf(previous, key)),
      );
    }
    this.#trail.leave();
    return json;
  }

  #escapedRecord(record: object, keys: readonly string[]): Json {
    const { comparable } = this.#options;
    this.#trail.enter(record);
    // A list of entries has an order, which canonical JSON would not sort away.
    const entries = (comparable ? keys.toSorted() : keys)
      .map((key): [string, unknown] => [key, this.#read(record, key)])
      .filter(([, member]) => !(comparable && isIgnored(member)));
    const json = tagged('Object', this.guarded(this.#maskEntries(entries)));
    this.#trail.leave();
    return json;
  }

  #instance(value: object): Json {
    const className = classNameOf(value);
    const codec = this.#options.codecs?.find(
      ({ type }) => value instanceof type && type.name === className,
    );
    if (codec) return { ...tagged('Codec', this.guarded(codec.encode(value))), class: codec.name };

    const tag = isError(value) ? 'Error' : className === 'Buffer' ? className : kindOf(value);
    const isKnown = BUILT_INS.has(tag) || BINARY_CLASSES.has(tag);
    if (isKnown && isDirectInstance(value, isError(value) ? builtInClassOf(value) : tag)) {
      return this.#builtIn(tag, value);
    }
    if (this.#options.comparable && isIgnored(value)) return tagged('undefined');
    if (this.#isExact)
      throw this.#refusal(`an instance of ${className}`, 'register it in `codecs`');

    // One more level, for the tag that goes around the data.
    this.#trail.enter({});
    const data = isKnown ? this.#builtIn(tag, value) : this.#ownData(value, className);
    this.#trail.leave();
    if (this.#options.comparable) return data;
    this.#options.onLoss?.({ path: this.#trail.path(), className });
    return { ...tagged('Unregistered', data), class: className };
  }

  #builtIn(tag: string, value: object): Json {
    const { comparable, mask } = this.#options;
    const rule = BUILT_INS.get(tag);
    if (rule === undefined) {
      const bytes = bytesOf(value);
      const name = comparable && tag === 'Buffer' ? 'Uint8Array' : tag;
      return tagged(name, toBase64(mask?.bytes(bytes) ?? bytes));
    }
    const data = rule.take(value);
    return tagged(
      tag,
      this.guarded(KEYED_TAGS.has(tag) ? this.#maskEntries(expectPairs(data), tag) : data),
    );
  }

  #ownData(instance: object, className: string): Json {
    if (hasToJson(instance)) return this.guarded(instance.toJSON());
    if (Array.isArray(instance)) return this.guarded(Array.from(instance));
    if (!this.#options.onLoss && !(kindOf(instance) === 'Object' && hasReadableState(instance))) {
      throw this.#refusal(
        `an instance of ${className}, whose state cannot be read`,
        'pass its data, or register it in `codecs`',
      );
    }
    return this.guarded(Object.fromEntries(Object.entries(instance)));
  }

  #maskEntries(entries: [unknown, unknown][], owner?: string): unknown[] {
    const { mask } = this.#options;
    if (!mask) return entries;
    return entries.map(([key, item]) => [
      key,
      typeof key === 'string' ? mask.member(key, item, owner) : item,
    ]);
  }

  #read(container: object, key: PathSegment): unknown {
    this.#trail.at(key);
    try {
      return (container as Record<PathSegment, unknown>)[key];
    } catch (error) {
      this.#lose(error, this.#trail.depth);
      return undefined;
    }
  }

  #spend(count: number): void {
    if (count > this.#valuesLeft) {
      throw this.#trail.fault('too-large', `takes the value past ${MAX_VALUES} parts; split it`);
    }
    this.#valuesLeft -= count;
  }

  /** Throws, unless losses are allowed; then reports one, and climbs back out to `depth`. */
  #lose(error: unknown, depth: number): void {
    const { onLoss } = this.#options;
    if (!onLoss) {
      if (error instanceof JsonError) throw error;
      throw this.#trail.fault('not-encodable', 'threw when it was read; pass plain data', error);
    }
    if (error instanceof JsonError && error.code === 'cycle') this.#visited ??= new Set();
    this.#trail.depth = depth;
    onLoss({ path: this.#trail.path() });
  }

  #refusal(what: string, advice: string): JsonError {
    return this.#trail.fault('not-encodable', `is ${what}, which cannot be kept; ${advice}`);
  }
}

function encodeNumber(value: number): Json {
  if (Object.is(value, -0)) return tagged('Number', '-0');
  return Number.isFinite(value) ? value : tagged('Number', String(value));
}

function needsEscape(key: string): boolean {
  return key === TAG || !key.isWellFormed();
}

function isIgnored(value: unknown): boolean {
  return value === undefined || value instanceof AbortSignal;
}

function hasToJson(value: object): value is { toJSON(): unknown } {
  return typeof (value as { toJSON?: unknown }).toJSON === 'function';
}
