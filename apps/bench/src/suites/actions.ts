import type { Journal } from '@counterfoil/action-gates';
import { join } from 'node:path';
import type { Peer, Suite, Workload } from '../harness/suite.js';
import { paying, type Guard, type Pay, type Traffic } from '../inputs/payments.js';
import { dbos } from '../peers/dbos.js';
import { powertoolsOnPostgres, powertoolsOnSqlite } from '../peers/powertools.js';

const gateOnPostgres: Guard = async (pay, { postgresUrl }) => {
  const { postgresStore } = await import('@counterfoil/store-postgres');
  return gated(pay, postgresStore(postgresUrl).journal);
};

const gateOnSqlite: Guard = async (pay, { folder }) => {
  const { sqliteStore } = await import('@counterfoil/store-sqlite');
  return gated(pay, sqliteStore(join(folder, 'counterfoil.db')).journal);
};

const ALONE: Traffic = { callers: 1, count: 50 };
const CROWD: Traffic = { callers: 64, count: 640 };
const SLOW_CROWD: Traffic = { ...CROWD, isSlow: true };

export const actionsSuite: Suite = {
  name: 'actions',
  warmUpMs: 1000,
  workloads: [
    onPostgres('one at a time', ALONE, { dbos: 3 }),
    onPostgres('64 at once', CROWD, { dbos: 10, powertools: 2 }),
    onPostgres('64 at once, effects of 1 to 5 ms', SLOW_CROWD, { dbos: 10, powertools: 2 }),
    onSqlite('one at a time', ALONE),
    onSqlite('64 at once', CROWD, 2),
    onSqlite('64 at once, effects of 1 to 5 ms', SLOW_CROWD, 2),
  ],
};

export const journalSuite: Suite = {
  name: 'journal',
  isLong: true,
  workloads: [
    {
      name: 'SQLite, 1,000,000 operations',
      coldRounds: 1,
      ours: paying(gateOnSqlite, { ...CROWD, count: 1_000_000 }),
      peers: [
        {
          name: '100,000 operations',
          start: paying(gateOnSqlite, { ...CROWD, count: 100_000 }),
          target: { within: 1.5 },
        },
      ],
    },
  ],
};

function onPostgres(
  name: string,
  traffic: Traffic,
  leads: { dbos: number; powertools?: number },
): Workload {
  return {
    name: `Postgres, ${name}`,
    needs: 'postgres',
    ours: paying(gateOnPostgres, traffic),
    peers: [
      { name: 'DBOS', start: paying(dbos, traffic), target: { faster: leads.dbos } },
      powertools(powertoolsOnPostgres, traffic, leads.powertools),
    ],
  };
}

function onSqlite(name: string, traffic: Traffic, lead?: number): Workload {
  return {
    name: `SQLite, ${name}`,
    ours: paying(gateOnSqlite, traffic),
    peers: [powertools(powertoolsOnSqlite, traffic, lead)],
  };
}

function powertools(guard: Guard, traffic: Traffic, faster?: number): Peer {
  return {
    name: 'Powertools',
    start: paying(guard, traffic),
    ...(faster && { target: { faster } }),
  };
}

/** High-risk actions, each checked by a validator and approved by a policy. */
async function gated(pay: Pay, journal: Journal): Promise<Pay> {
  const { createAgent, validators } = await import('@counterfoil/action-gates');
  const session = createAgent({
    journal,
    validators: [validators.bound('positive', (input: { cents: number }) => input.cents > 0)],
    approve: () => ({ approved: true, by: 'policy' }),
  }).session('payments');
  return async (payment) => {
    const { result } = await session.action({
      operationId: payment.id,
      operationType: 'payment',
      input: payment,
      run: async (input) => ({ result: await pay(input) }),
    });
    return result;
  };
}
