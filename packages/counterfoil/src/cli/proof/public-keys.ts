import { isJsonObject, type Json } from '@counterfoil/canonical-json';
import type { PublicKey } from '@counterfoil/receipts';
import { locate } from '../../storage/location.js';
import { findSigningKey } from '../../storage/signing-key.js';
import { UsageError } from '../usage-error.js';

/** The public half of the key that signs here, if there is one. No store is opened. */
export function ownPublicKeys(database: string | undefined): PublicKey[] {
  const key = findSigningKey(locate(database))?.publicKey;
  return key ? [key] : [];
}

/** The keys that `--key` gives: each a JWK, a list of them or a JWK set. */
export async function readPublicKeys(given: readonly string[]): Promise<PublicKey[]> {
  const { readJson } = await import('../input/json.js');
  const keys: PublicKey[] = [];
  for (const argument of given) {
    const value = (await readJson(argument, '--key')) as Json;
    const listed = [isJsonObject(value) ? (value.keys ?? value) : value].flat();
    if (listed.length === 0) throw notAKey();
    keys.push(...listed.map(publicKeyOf));
  }
  return keys;
}

function publicKeyOf(value: Json): PublicKey {
  const { kty, crv, x, kid } = isJsonObject(value) ? value : ({} as Record<string, Json>);
  if (kty !== 'OKP' || crv !== 'Ed25519' || typeof x !== 'string' || !/^[\w-]{43}$/.test(x)) {
    throw notAKey();
  }
  return { kty, crv, x, ...(typeof kid === 'string' && { kid }) };
}

function notAKey(): UsageError {
  const advice = 'The signer prints it with `counterfoil keys`.';
  return new UsageError('invalid-key', `--key takes an Ed25519 public key as a JWK. ${advice}`);
}
