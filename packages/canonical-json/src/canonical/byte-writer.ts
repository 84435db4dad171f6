import { JsonError } from '../errors/json-error.js';

const INITIAL_BYTES = 64 * 1024;
/** A writer that grew past this is dropped after use, so one large value pins no memory. */
const MAX_KEPT_BYTES = 8 * 1024 * 1024;
/** Just under the longest string that V8 can hold. */
const MAX_BYTES = 500 * 1024 * 1024;

/** Past this length, a call into the platform's encoder costs less than a loop. */
export const SHORT_LENGTH = 48;
export const encoder = /* @__PURE__ */ new TextEncoder();

let idle: ByteWriter | undefined;

/** A growing buffer. Hot loops `reserve` room, write to `bytes`, and then set `length`. */
export class ByteWriter {
  bytes = new Uint8Array(INITIAL_BYTES);
  view = new DataView(this.bytes.buffer);
  length = 0;

  /** The shared writer, or a new one if a `toJSON` or a getter has called back in. */
  static borrow(): ByteWriter {
    const writer = idle ?? new ByteWriter();
    idle = undefined;
    return writer;
  }

  release(): void {
    this.length = 0;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the pool keeps its one member
    if (this.bytes.length <= MAX_KEPT_BYTES) idle = this;
  }

  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.#grow(this.length + count);
  }

  byte(value: number): void {
    this.reserve(1);
    this.bytes[this.length++] = value;
  }

  ascii(text: string): void {
    this.reserve(text.length);
    const { bytes, length } = this;
    if (text.length > SHORT_LENGTH) {
      encoder.encodeInto(text, bytes.subarray(length));
    } else {
      for (let at = 0; at < text.length; at++) bytes[length + at] = text.charCodeAt(at);
    }
    this.length += text.length;
  }

  #grow(needed: number): void {
    if (needed > MAX_BYTES) {
      throw new JsonError('too-large', '$ is more than 500 MiB as JSON; split it.', { path: '$' });
    }
    const bytes = new Uint8Array(Math.min(MAX_BYTES, Math.max(needed, this.bytes.length * 2)));
    bytes.set(this.written());
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}
