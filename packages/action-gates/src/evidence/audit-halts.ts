import type { HaltEvent } from '../halt/halt-log.js';
import { GENESIS } from '../journal/chain.js';
import type { ChainHead, Journal } from '../journal/journal.js';
import type { Waypoint } from './audit-checkpoints.js';
import { finding, parseOrNothing, type Finding, type Place } from './finding.js';
import { checkLinks } from './replay.js';

/** Recomputes the halt log, and holds it against the waypoints. */
export async function auditHalts(
  journal: Journal,
  waypoints: readonly Waypoint[],
): Promise<ChainHead | Finding> {
  const at = (sequence: number): Place => ({ entry: 'halt', sequence });
  const records = (await journal.halts()).map(({ text }) => parseOrNothing(text));
  const broken = checkLinks(records, at);
  if (broken) return broken;

  const log = [GENESIS, ...(records as HaltEvent[])];
  for (const { sequence, hash, witness } of waypoints) {
    const entry = log[sequence];
    if (!entry) return finding('missing', at(log.length), `${witness} is at ${sequence}`);
    if (entry.hash !== hash) {
      return finding('edited', at(sequence), `${witness} has another log up to here`);
    }
  }
  const { sequence, hash } = log.at(-1) ?? GENESIS;
  return { sequence, hash };
}
