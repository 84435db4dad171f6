// A worker process: pays each id that it is given, in turn, through an anchored gate.
import { createAgent } from '@counterfoil/action-gates';
import { sqliteStore } from '@counterfoil/store-sqlite';
import { appendFileSync } from 'node:fs';
import { evmAnchor } from '../../src/index.js';
import { connect } from './connect.js';

const { url, key, registry, owner, database, ledger, ids, dieOnceAnchored } = JSON.parse(
  process.argv[2],
);
const store = sqliteStore(database);
const anchor = evmAnchor({ ...connect(url, key), registry, owner });

if (dieOnceAnchored) {
  const extend = anchor.extend.bind(anchor);
  anchor.extend = (...args) => extend(...args).finally(() => process.kill(process.pid, 'SIGKILL'));
}

const agent = createAgent({ journal: store.journal, anchor, approve: () => true });
const session = agent.session('payouts');
for (const operationId of ids) {
  await session.action({
    operationId,
    operationType: 'pay',
    input: { amount: 100 },
    run: () => {
      appendFileSync(ledger, `${operationId}\n`);
      return { result: 'paid' };
    },
  });
}
await agent.gate.anchorPending();
await store.close();
process.disconnect();
