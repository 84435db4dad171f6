import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Fixtures, Peer, Suite, Workload } from './suite.js';
import type { Assignment, Sample } from './worker.js';

/** A side's median time, and its peak memory. */
export type Summary = Pick<Sample, 'itemMs' | 'peakMb'>;

/** A workload's results. */
export interface Measured extends Pick<Workload, 'name' | 'mostMs'> {
  readonly ours: Summary;
  readonly peers: readonly (Summary & Pick<Peer, 'name' | 'target'>)[];
}

const WARM_UP_MS = 400;
const MOST_WARM_UPS = 8;
const ROUND_MS = 40;
const ROUNDS = 9;

/** These could name a real database, a real key or the addresses of DBOS's cloud services. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DBOS|COUNTERFOIL)_/.test(name)),
);

/**
 * Each side has its own process, since some patch globals or slow every `await`. They take turns,
 * so that a change in the machine's load falls on all of them.
 */
export async function measure(
  suite: Suite,
  workload: Workload,
  shared: Omit<Fixtures, 'folder'>,
): Promise<Measured> {
  const { name, peers, coldRounds } = workload;
  const sideOf = (peer?: string): Side =>
    new Side({ suite: suite.name, workload: name, peer }, shared);
  const ours = sideOf();
  const theirs = peers.map((peer) => ({ ...peer, side: sideOf(peer.name) }));
  const sides = [ours, ...theirs.map(({ side }) => side)];
  try {
    if (coldRounds === undefined)
      for (const side of sides) await side.warmUp(suite.warmUpMs ?? WARM_UP_MS);
    for (let round = 0; round < (coldRounds ?? ROUNDS); round++) {
      for (const side of sides) side.samples.push(await side.play(ROUND_MS));
      sides.reverse();
    }
  } finally {
    await Promise.all(sides.map((side) => side.stop()));
  }
  return {
    name,
    mostMs: workload.mostMs,
    ours: summarize(ours.samples),
    peers: theirs.map(({ side, ...peer }) => ({ ...peer, ...summarize(side.samples) })),
  };
}

function summarize(samples: readonly Sample[]): Summary {
  const times = samples.map(({ itemMs }) => itemMs).sort((a, b) => a - b);
  return { itemMs: times[times.length >> 1] ?? NaN, peakMb: samples.at(-1)?.peakMb };
}

class Side {
  readonly samples: Sample[] = [];
  readonly #folder = mkdtempSync(join(tmpdir(), 'counterfoil-bench-'));
  readonly #worker: ChildProcess;
  readonly #exited: Promise<Error>;

  constructor(role: Omit<Assignment, 'fixtures'>, shared: Omit<Fixtures, 'folder'>) {
    const assignment: Assignment = { ...role, fixtures: { ...shared, folder: this.#folder } };
    this.#worker = fork(new URL('worker.js', import.meta.url), [JSON.stringify(assignment)], {
      env,
      // DBOS uses `pg` in a way that it warns of.
      execArgv: [...process.execArgv, '--no-deprecation'],
      cwd: this.#folder,
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const failure = new Error(`${role.peer ?? 'Counterfoil'} failed at "${role.workload}".`);
    this.#exited = once(this.#worker, 'exit').then(() => failure);
  }

  /** It counts processor time, so that on a busy machine the compiler gets as far. */
  async warmUp(cpuMs: number): Promise<void> {
    let spentMs = 0;
    for (let round = 0; round < MOST_WARM_UPS && spentMs <= cpuMs; round++) {
      spentMs += (await this.play(cpuMs / 2)).cpuMs;
    }
  }

  async play(leastMs: number): Promise<Sample> {
    if (this.#worker.connected) this.#worker.send(leastMs);
    const reply = await Promise.race([once(this.#worker, 'message'), this.#exited]);
    if (reply instanceof Error) throw reply;
    return reply[0] as Sample;
  }

  async stop(): Promise<void> {
    if (this.#worker.connected) this.#worker.disconnect();
    await this.#exited;
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
