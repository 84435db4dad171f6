import { on } from 'node:events';
import { SUITES } from '../suites/all.js';
import type { Contender, Fixtures } from './suite.js';

/** The side that a worker plays. With no `peer`, it is ours. */
export interface Assignment {
  readonly suite: string;
  readonly workload: string;
  readonly peer: string | undefined;
  readonly fixtures: Fixtures;
}

/** What one round measured. */
export interface Sample {
  readonly itemMs: number;
  readonly peakMb: number | undefined;
  /** The processor time that the round was given. */
  readonly cpuMs: number;
}

// Each message asks for one round of at least so many milliseconds.
const requests = on(process, 'message') as AsyncIterable<[number]>;
process.once('disconnect', () => process.exit());

const assigned = await start(JSON.parse(process.argv[2] ?? '') as Assignment);
for await (const [leastMs] of requests) process.send?.(await playRound(assigned, leastMs));

async function start({ suite, workload, peer, fixtures }: Assignment): Promise<Contender> {
  const workloads = SUITES.find(({ name }) => name === suite)?.workloads;
  const found = workloads?.find(({ name }) => name === workload);
  if (!found) throw new Error(`${suite} has no workload ${workload}.`);
  return (found.peers.find(({ name }) => name === peer)?.start ?? found.ours)(fixtures);
}

async function playRound(contender: Contender, leastMs: number): Promise<Sample> {
  const usage = process.cpuUsage();
  const startedAt = performance.now();
  let result: unknown;
  let runs = 0;
  let elapsedMs: number;
  do {
    result = contender.run();
    if (result instanceof Promise) result = await result;
    runs++;
    elapsedMs = performance.now() - startedAt;
  } while (elapsedMs < leastMs);
  const peakMb = contender.isRemote ? undefined : process.resourceUsage().maxRSS / 1024;
  const { user, system } = process.cpuUsage(usage);
  await contender.check(result);
  return {
    itemMs: elapsedMs / runs / (contender.items ?? 1),
    peakMb,
    cpuMs: (user + system) / 1000,
  };
}
