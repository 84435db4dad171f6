import { open } from '../../src/index.js';
import { crashingRunner } from './crashing-runner.js';

const [database, ledger, fatalPoint] = process.argv.slice(2);
const counterfoil = await open({ database, leaseMs: 300 });
const runner = crashingRunner(
  ledger,
  (point) => point === fatalPoint && process.kill(process.pid, 'SIGKILL'),
);
await counterfoil.run(runner, null, { key: 'delivery-1' });
await counterfoil.close();
process.disconnect();
