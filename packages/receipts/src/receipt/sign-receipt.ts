import { canonicalize } from '@counterfoil/canonical-json';
import { ReceiptError } from '../errors.js';
import { toUtf8 } from '../values/bytes.js';
import type { Receipt } from './build-receipt.js';
import { assertReceipt, toBase64Url } from './jws.js';
import { ALGORITHM, importKey, type PrivateKey } from './keys.js';

/** Stands in for a key that is held elsewhere, as in a KMS. Gives the Ed25519 signature of `bytes`. */
export interface Signer {
  (bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array | ArrayBuffer> | Uint8Array | ArrayBuffer;
  /** Named in the JWS header. */
  readonly kid?: string;
}

const SIGNATURE_BYTES = 64;

/** The receipt as a compact JWS with the algorithm `EdDSA`, which any JOSE library verifies. */
export async function signReceipt(receipt: Receipt, key: PrivateKey | Signer): Promise<string> {
  assertReceipt(receipt);
  const sign = typeof key === 'function' ? key : await signerOf(key);
  const header = { alg: 'EdDSA', kid: key.kid, typ: 'counterfoil-receipt' };
  const signed = [header, receipt].map((part) => toBase64Url(toUtf8(canonicalize(part)))).join('.');
  const signature = new Uint8Array(await sign(toUtf8(signed)));
  if (signature.length !== SIGNATURE_BYTES) {
    throw new ReceiptError(
      'invalid-key',
      'The signer must give the 64 bytes of an Ed25519 signature.',
    );
  }
  return `${signed}.${toBase64Url(signature)}`;
}

async function signerOf(key: PrivateKey): Promise<Signer> {
  const imported = await importKey(key, 'sign');
  return (bytes) => crypto.subtle.sign(ALGORITHM, imported, bytes);
}
