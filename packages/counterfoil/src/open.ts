import type { PrivateKey, Signer } from '@counterfoil/receipts';
import type { Store } from '@counterfoil/store-sqlite';
import { assertClosed } from './closed-options.js';
import { Counterfoil } from './counterfoil.js';
import { withOptionalPeer } from './optional-peer.js';
import { assertGateOptions, type GateOptions } from './runner/gate-options.js';
import { locate, prepareFolder, type Location } from './storage/location.js';
import { ensureSigningKey, findSigningKey } from './storage/signing-key.js';

/** Where runs are kept, and what all runners share. */
export interface OpenOptions {
  /** A SQLite path or a `postgres://` URL. Default: `COUNTERFOIL_DB`, else `.counterfoil/`. */
  readonly database?: string | undefined;
  /** With `false`, no database or key is made; using one that is not there is `STORE_NOT_FOUND`. */
  readonly create?: boolean | undefined;
  /** Default: the JWK in `COUNTERFOIL_SIGNING_KEY`; else, with SQLite, a key made on first use. */
  readonly signingKey?: PrivateKey | Signer | undefined;
  /** How long a silent worker keeps its run before another may take it. Default: 10 seconds. */
  readonly leaseMs?: number | undefined;
  /** For every runner, and for `counterfoil.gate`. */
  readonly gate?: GateOptions | undefined;
}

const DEFAULT_LEASE_MS = 10_000;

/** Opens the database that holds runs and the journal of their actions. It connects on first use. */
export async function open(options: OpenOptions = {}): Promise<Counterfoil> {
  assertClosed(options, ['database', 'create', 'signingKey', 'leaseMs', 'gate'], 'open');
  assertGateOptions(options.gate);
  const { create = true, leaseMs = DEFAULT_LEASE_MS, gate } = options;
  const location = locate(options.database);
  const signingKey = await (create ? ensureSigningKey : findSigningKey)(
    location,
    options.signingKey,
  );
  return new Counterfoil({ store: await openStore(location, create), signingKey, leaseMs, gate });
}

/** Each driver is loaded only if it is used: one is native code, and the other is optional. */
async function openStore(location: Location, create: boolean): Promise<Store> {
  if (location.kind === 'postgres') {
    const { postgresStore } = await withOptionalPeer('pg', import('@counterfoil/store-postgres'));
    return postgresStore(location.url, { create });
  }
  if (create && location.file.startsWith(location.folder)) prepareFolder(location.folder);
  const { sqliteStore } = await import('@counterfoil/store-sqlite');
  return sqliteStore(location.file, { create });
}
