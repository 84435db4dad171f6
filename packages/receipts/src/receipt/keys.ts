import { canonicalize } from '@counterfoil/canonical-json';
import { ReceiptError } from '../errors.js';
import { toUtf8 } from '../values/bytes.js';
import { toBase64Url } from './jws.js';

/** An Ed25519 public key, as a JWK (RFC 8037). */
export interface PublicKey {
  readonly kty: 'OKP';
  readonly crv: 'Ed25519';
  readonly x: string;
  /** `generateKeyPair` makes it the key's RFC 7638 thumbprint. */
  readonly kid?: string;
}

/** An Ed25519 private key, as a JWK. Keep it secret. */
export interface PrivateKey extends PublicKey {
  readonly d: string;
}

/** Both halves of a key, with one `kid`. */
export interface KeyPair {
  readonly publicKey: PublicKey & { readonly kid: string };
  readonly privateKey: PrivateKey & { readonly kid: string };
}

export const ALGORITHM = 'Ed25519';

/** A new signing key. */
export async function generateKeyPair(): Promise<KeyPair> {
  const { privateKey } = await crypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const { x = '', d = '' } = await crypto.subtle.exportKey('jwk', privateKey);
  const publicKey = { kty: 'OKP', crv: ALGORITHM, x } as const;
  const thumbprint = await crypto.subtle.digest('SHA-256', toUtf8(canonicalize(publicKey)));
  const kid = toBase64Url(new Uint8Array(thumbprint));
  return { publicKey: { ...publicKey, kid }, privateKey: { ...publicKey, d, kid } };
}

export async function importKey(
  key: PublicKey & { d?: string },
  use: 'sign' | 'verify',
): Promise<CryptoKey> {
  try {
    const { kty, crv, x, d } = key;
    const jwk = { kty, crv, x, ...(use === 'sign' && { d }) };
    return await crypto.subtle.importKey('jwk', jwk, ALGORITHM, false, [use]);
  } catch (cause) {
    const half = use === 'sign' ? 'private' : 'public';
    throw new ReceiptError('invalid-key', `Expected an Ed25519 ${half} key as a JWK.`, { cause });
  }
}
