import { generateKeyPair } from '@counterfoil/receipts';
import { isOutFile, writeText } from '../input/files.js';
import type { Report } from '../report.js';
import type { StoreOptions } from '../store.js';
import { note } from '../terminal/streams.js';
import { dim, PASSED } from '../terminal/style.js';
import { visible, visibleJson } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';
import { ownPublicKeys } from './public-keys.js';

export async function keys(
  options: StoreOptions & { out?: string; generate?: boolean },
): Promise<Report> {
  if (options.generate) {
    const { privateKey } = await generateKeyPair();
    note(dim('This is a private key, and is stored nowhere. Keep it as COUNTERFOIL_SIGNING_KEY.'));
    return { json: privateKey, text: () => [visibleJson(privateKey, 0)] };
  }
  const [key] = ownPublicKeys(options.database);
  if (!key) {
    const advice =
      'With SQLite the first run makes one. Or set COUNTERFOIL_SIGNING_KEY to what `counterfoil keys --generate` prints.';
    throw new UsageError('not-found', `There is no signing key here. ${advice}`);
  }
  const { out } = options;
  if (!isOutFile(out)) return { json: key };
  await writeText(out, `${visibleJson(key)}\n`);
  return { json: key, text: () => [`${PASSED} Wrote the public key to ${visible(out)}`] };
}
