import { QDL_LIMITS } from '@counterfoil/schemas';
import { QuinelingError } from '../errors.js';

/** The cells in each row of a genome. */
export const ROW_LENGTH = 32;

const MAGIC = 0x514c4e47; // "QLNG"
const HEADER_BYTES = 8;
const OVERHEAD_BYTES = HEADER_BYTES + 4;

/** The rows that the largest source fills. */
export const MAX_ROWS = Math.ceil((QDL_LIMITS.sourceBytes + OVERHEAD_BYTES) / ROW_LENGTH);

/** A source between its header (magic and length) and its checksum. */
export function frameSource(source: string): Uint8Array {
  const bytes = new TextEncoder().encode(source);
  const frame = new Uint8Array(bytes.length + OVERHEAD_BYTES);
  const view = new DataView(frame.buffer);
  view.setUint32(0, MAGIC);
  view.setUint32(4, bytes.length);
  frame.set(bytes, HEADER_BYTES);
  view.setUint32(HEADER_BYTES + bytes.length, fnv1a(bytes));
  return frame;
}

/** The text in a frame that has no padding left on it. */
export function unframeSource(frame: Uint8Array): string {
  const view = new DataView(frame.buffer, frame.byteOffset, frame.length);
  if (frame.length < OVERHEAD_BYTES || view.getUint32(0) !== MAGIC) {
    throw damaged('it does not start with QLNG');
  }
  const bytes = frame.subarray(HEADER_BYTES, -4);
  if (view.getUint32(4) !== bytes.length) throw damaged('its length is not the one it states');
  if (view.getUint32(frame.length - 4) !== fnv1a(bytes)) throw damaged('its checksum is wrong');
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw damaged('its text is not UTF-8');
  }
}

/** The refusal of a genome, for a reason that completes "The genome is damaged: ". */
export function damaged(reason: string, path?: string): QuinelingError {
  const message = `The genome is damaged: ${reason}. Recover from another copy.`;
  return new QuinelingError('invalid-source', message, { path });
}

/** FNV-1a, 32 bits. It finds accidents; only the artifact's id is evidence of identity. */
function fnv1a(bytes: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < bytes.length; index++) {
    hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
  }
  return hash >>> 0;
}
