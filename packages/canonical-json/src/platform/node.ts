import { Buffer } from 'node:buffer';
import { hash } from 'node:crypto';
import { types } from 'node:util';

/** The SHA-256 of bytes, or of text as UTF-8, in 64 hex digits. Synchronous. */
export function sha256(textOrBytes: string | Uint8Array): string {
  return hash('sha256', textOrBytes);
}

/** Bytes as padded base64. */
export function toBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');
}

/** The bytes of base64 text, in a buffer of their own. It does not validate the text. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Copied, because a small Buffer is a view of a pool that holds other data.
  return new Uint8Array(Buffer.from(text, 'base64'));
}

export const isProxy: (value: object) => boolean = types.isProxy;

export function toBuffer(bytes: Uint8Array<ArrayBuffer>): Uint8Array {
  return Buffer.from(bytes.buffer);
}
