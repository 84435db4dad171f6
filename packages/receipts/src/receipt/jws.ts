import { fromBase64, toBase64 } from '@counterfoil/canonical-json';
import { ReceiptError } from '../errors.js';
import {
  count,
  describeMisfit,
  isRecord,
  listOf,
  oneOf,
  optional,
  record,
  text,
} from '../trace/shape.js';
import { fromUtf8, toUtf8 } from '../values/bytes.js';
import { RECEIPT_VERSION, type Receipt } from './build-receipt.js';

/** A compact JWS (RFC 7515, section 7.1), taken apart and not yet verified. */
export interface OpenedReceipt {
  readonly header: Record<string, unknown>;
  readonly payload: unknown;
  readonly signed: Uint8Array<ArrayBuffer>;
  readonly signature: Uint8Array<ArrayBuffer>;
}

export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function openReceipt(jws: string): OpenedReceipt {
  try {
    const parts = jws.trim().split('.');
    const [header, payload, signature] = parts.map(fromBase64Url);
    if (!header || !payload || !signature || parts.length > 3)
      throw new SyntaxError('Not 3 parts.');
    const fields: unknown = JSON.parse(fromUtf8(header));
    return {
      header: isRecord(fields) ? fields : {},
      payload: JSON.parse(fromUtf8(payload)),
      signed: toUtf8(parts.slice(0, 2).join('.')),
      signature,
    };
  } catch (cause) {
    const message = 'The signed receipt is not a compact JWS; it may be cut off or edited.';
    throw new ReceiptError('invalid-receipt', message, { cause });
  }
}

/** Refuses other spellings of the same bytes, so that no edit of a signature goes unseen. */
function fromBase64Url(encoded: string): Uint8Array<ArrayBuffer> {
  const bytes = fromBase64(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  if (toBase64Url(bytes) !== encoded) throw new SyntaxError('Not base64url.');
  return bytes;
}

const RECEIPT = record<Receipt>(
  {
    v: oneOf(RECEIPT_VERSION),
    runId: text,
    fp: text,
    seal: text,
    at: text,
    runner: text,
    calls: listOf(text),
    moreCalls: optional(count),
  },
  true,
);

export function assertReceipt(value: unknown): asserts value is Receipt & Record<string, unknown> {
  const misfit = RECEIPT(value);
  if (!misfit) return;
  throw new ReceiptError(
    'invalid-receipt',
    `This is no receipt of version ${RECEIPT_VERSION}: ${describeMisfit(misfit)}.`,
  );
}
