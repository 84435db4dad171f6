import { startDashboard } from '@counterfoil/dashboard';
import { checkActions } from '../../bundle/check-actions.js';
import { ownPublicKeys, readPublicKeys } from '../proof/public-keys.js';
import { withStore, type StoreOptions } from '../store.js';
import { serveUntilStopped } from './serve.js';

interface DashboardOptions extends StoreOptions {
  readonly port?: number;
  readonly key?: readonly string[];
  readonly json?: boolean;
}

export async function dashboard(options: DashboardOptions): Promise<undefined> {
  const otherKeys = await readPublicKeys(options.key ?? []);
  await withStore(options, async (counterfoil) => {
    const { traces, gate } = counterfoil;
    const server = await startDashboard({
      traces,
      gate,
      // Read at each verdict, since the first run makes the key.
      publicKeys: () => [...ownPublicKeys(options.database), ...otherKeys],
      port: options.port,
      checkActions,
    });
    await serveUntilStopped('the dashboard', server.url, options.json);
    await server.close();
  });
}
