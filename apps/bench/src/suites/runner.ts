import type { BundleVerdict, RunOutcome } from 'counterfoil';
import { deepEqual, equal } from 'node:assert/strict';
import type { Contender, Suite, Workload } from '../harness/suite.js';
import { times } from '../inputs/random.js';
import { openRefunds, type Refunds } from '../inputs/refunds.js';

type Job = (refunds: Refunds) => Contender | Promise<Contender>;

const recording =
  (atOnce: number): Job =>
  ({ record }) => ({
    items: atOnce,
    run: () => Promise.all(times(atOnce, record)),
    check(outcomes: RunOutcome[]) {
      for (const { actions } of outcomes) equal(actions.length, 1);
    },
  });

const replaying: Job = async ({ counterfoil, runner, record }) => {
  const { runId, receipt } = await record();
  return {
    run: () => counterfoil.replay(runner, runId),
    check: (fingerprint) => equal(fingerprint, receipt.fp),
  };
};

const verifying: Job = async ({ counterfoil, record }) => {
  const { verifyBundle } = await import('counterfoil');
  const { runId } = await record();
  const publicKeys = counterfoil.publicKeys();
  return {
    run: async () => verifyBundle(await counterfoil.export(runId), { publicKeys }),
    check: ({ integrity, signature, actions }: BundleVerdict) =>
      deepEqual([integrity, signature, actions], ['passed', 'passed', 'passed']),
  };
};

export const runnerSuite: Suite = {
  name: 'runner',
  warmUpMs: 800,
  workloads: [
    workload('Run', recording(1), 3),
    workload('Run, 64 at once', recording(64), 3),
    workload('Run', recording(1), 500),
    ...[3, 500].map((turns) => workload('Load and replay', replaying, turns)),
    ...[3, 500].map((turns) => workload('Export and verify', verifying, turns)),
  ],
};

function workload(name: string, job: Job, turns: number): Workload {
  return {
    name: `${name}: ${turns} turns and an action`,
    ours: async (fixtures) => job(await openRefunds(fixtures, turns)),
    peers: [],
  };
}
