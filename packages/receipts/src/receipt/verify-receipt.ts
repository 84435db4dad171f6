import { ReceiptError } from '../errors.js';
import type { Receipt } from './build-receipt.js';
import { assertReceipt, openReceipt } from './jws.js';
import { ALGORITHM, importKey, type PublicKey } from './keys.js';

/** The keys that you trust: one, or a list. */
export type PublicKeys = PublicKey | readonly PublicKey[];

/**
 * The receipt in `jws`, if one of `publicKeys` signed it; otherwise throws a `ReceiptError`. A key
 * that the JWS itself carries or points to never counts.
 */
export async function verifyReceipt(
  jws: string,
  publicKeys: PublicKeys,
): Promise<Receipt & Record<string, unknown>> {
  const { header, payload, signed, signature } = openReceipt(jws);
  if ((header.alg !== 'EdDSA' && header.alg !== ALGORITHM) || 'crit' in header) {
    throw new ReceiptError('invalid-receipt', 'A receipt must be signed with plain EdDSA.');
  }
  const keys = [publicKeys].flat();
  for (const key of keys) {
    if (await crypto.subtle.verify(ALGORITHM, await importKey(key, 'verify'), signature, signed)) {
      assertReceipt(payload);
      return payload;
    }
  }
  if (typeof header.kid === 'string' && !keys.some(({ kid }) => kid === header.kid)) {
    const kid = JSON.stringify(header.kid.slice(0, 64));
    throw new ReceiptError('unknown-key', `The receipt names the key ${kid}, which was not given.`);
  }
  throw new ReceiptError(
    'bad-signature',
    'The signature is wrong: the receipt was edited, or another key signed it.',
  );
}
