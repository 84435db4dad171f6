import { sha256 } from '#platform';
import { notJson } from '../faults.js';
import { kindOf } from '../json.js';
import { Trail, type PathSegment } from '../trail.js';
import { ByteWriter } from './byte-writer.js';
import { membersOf, writeLabel } from './members.js';
import { writeLongNumbers, writeNumber } from './write-number.js';
import { writeString } from './write-string.js';

/**
 * The RFC 8785 text of a value. As `JSON.stringify` does, it follows `toJSON` and omits `undefined`
 * members. It throws a `JsonError`, with the path, on whatever that would silently change.
 */
export function canonicalize(value: unknown): string {
  return withCanonicalBytes(value, (bytes) => utf8.decode(bytes));
}

/** The SHA-256 of a value's canonical bytes, in 64 hex digits. Synchronous. */
export function digest(value: unknown): string {
  return withCanonicalBytes(value, sha256);
}

/** The size of a value's canonical text, in UTF-8 bytes. */
export function canonicalByteLength(value: unknown): number {
  return withCanonicalBytes(value, (bytes) => bytes.length);
}

const utf8 = /* @__PURE__ */ new TextDecoder();

const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

function withCanonicalBytes<Result>(value: unknown, read: (bytes: Uint8Array) => Result): Result {
  const out = ByteWriter.borrow();
  try {
    writeValue(out, new Trail(), followToJson(value, ''));
    return read(out.written());
  } finally {
    out.release();
  }
}

function followToJson(value: unknown, key: PathSegment): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const { toJSON } = value as { toJSON?: unknown };
  return typeof toJSON === 'function' ? toJSON.call(value, String(key)) : value;
}

function writeValue(out: ByteWriter, trail: Trail, value: unknown): void {
  if (typeof value === 'string') {
    if (!writeString(out, value)) throw notJson(trail, value);
  } else if (typeof value === 'number' && Number.isFinite(value)) {
    writeNumber(out, value);
  } else if (typeof value === 'boolean') {
    out.ascii(value ? 'true' : 'false');
  } else if (value === null) {
    out.ascii('null');
  } else if (Array.isArray(value)) {
    writeArray(out, trail, value);
  } else if (hasOnlyMembers(value)) {
    writeObject(out, trail, value);
  } else {
    throw notJson(trail, value);
  }
}

/** False for a Map, a typed array and the like, whose content is not in their members. */
function hasOnlyMembers(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return Object.getPrototypeOf(value) === Object.prototype || kindOf(value) === 'Object';
}

function writeArray(out: ByteWriter, trail: Trail, items: readonly unknown[]): void {
  trail.enter(items);
  out.byte(OPEN_ARRAY);
  for (let index = writeLongNumbers(out, items); index < items.length; index++) {
    if (index > 0) out.byte(COMMA);
    trail.at(index);
    writeValue(out, trail, followToJson(items[index], index));
  }
  out.byte(CLOSE_ARRAY);
  trail.leave();
}

function writeObject(out: ByteWriter, trail: Trail, object: Record<string, unknown>): void {
  trail.enter(object);
  out.byte(OPEN_OBJECT);
  let isFirst = true;
  const { sorted, labels } = membersOf(object);
  for (let index = 0; index < sorted.length; index++) {
    const key = sorted[index] ?? '';
    trail.at(key);
    const member = followToJson(object[key], key);
    if (member === undefined) continue;
    if (!isFirst) out.byte(COMMA);
    isFirst = false;
    const label = labels?.[index];
    if (label) writeLabel(out, label);
    else if (writeString(out, key)) out.byte(COLON);
    else throw notJson(trail, key);
    writeValue(out, trail, member);
  }
  out.byte(CLOSE_OBJECT);
  trail.leave();
}
