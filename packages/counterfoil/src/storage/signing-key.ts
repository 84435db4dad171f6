import { createPrivateKey, createPublicKey, randomUUID, sign, type JsonWebKey } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  generateKeyPair,
  type PrivateKey,
  type PublicKey,
  type Signer,
} from '@counterfoil/receipts';
import { RunnerError } from '../errors.js';
import { prepareFolder, type Location } from './location.js';

/** What signs receipts. A signer that was passed in has no public key here. */
export interface SigningKey {
  readonly signer: Signer;
  readonly publicKey?: PublicKey;
}

const KEY_VARIABLE = 'COUNTERFOIL_SIGNING_KEY';
const KEY_FILE = 'signing-key.json';

/** The key that was given; else the environment's; else, with SQLite, the one on disk, if any. */
export function findSigningKey(
  location: Location,
  given?: PrivateKey | Signer,
): SigningKey | undefined {
  if (typeof given === 'function') return { signer: given };
  if (given !== undefined) return readKey('`signingKey`', () => given);
  const text = process.env[KEY_VARIABLE];
  if (text !== undefined) return readKey(KEY_VARIABLE, () => JSON.parse(text.trim()));
  if (location.kind === 'postgres') return undefined;
  const file = join(location.folder, KEY_FILE);
  if (!existsSync(file)) return undefined;
  const saved = readFileSync(file, 'utf8');
  return readKey(file, () => JSON.parse(saved.trim()));
}

/** As `findSigningKey`, but with SQLite it makes the key on first use. */
export async function ensureSigningKey(
  location: Location,
  given?: PrivateKey | Signer,
): Promise<SigningKey | undefined> {
  const found = findSigningKey(location, given);
  if (found || location.kind === 'postgres') return found;
  const { privateKey } = await generateKeyPair();
  prepareFolder(location.folder);
  const file = join(location.folder, KEY_FILE);
  const draft = `${file}.${randomUUID()}`;
  try {
    writeFileSync(draft, `${JSON.stringify(privateKey)}\n`, { mode: 0o600, flush: true });
    // A link appears whole and replaces nothing, so processes that start together share one key.
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
  return findSigningKey(location);
}

/** Checked now, since a bad key that showed only at a run's end would follow its actions. */
function readKey(source: string, read: () => unknown): SigningKey {
  try {
    const { kty, crv, x, d, kid } = read() as PrivateKey;
    const key = createPrivateKey({ format: 'jwk', key: { kty, crv, x, d } satisfies JsonWebKey });
    const isWhole = createPublicKey(key).export({ format: 'jwk' }).x === x;
    if (key.asymmetricKeyType === 'ed25519' && isWhole) {
      const signer = Object.assign((bytes: Uint8Array) => sign(null, bytes, key), { kid });
      return { signer, publicKey: { kty, crv, x, ...(kid !== undefined && { kid }) } };
    }
  } catch {
    // Dropped, because a parser's message quotes the text, which is the key.
  }
  throw new RunnerError(
    'invalid-signing-key',
    `${source} is not an Ed25519 private key as a JWK. generateKeyPair() makes one.`,
  );
}
