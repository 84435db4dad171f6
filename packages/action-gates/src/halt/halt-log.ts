import { journalUnavailable } from '../errors.js';
import { GENESIS } from '../journal/chain.js';
import type { Journal, LogEntry } from '../journal/journal.js';
import { FORMAT_VERSION, parseRecord, seal } from '../operation/events.js';

/** An entry of a journal's hash-chained log of halts and resumptions. */
export interface HaltEvent {
  readonly v: typeof FORMAT_VERSION;
  readonly sequence: number;
  readonly previous: string;
  readonly atMs: number;
  readonly type: 'HALTED' | 'RESUMED';
  readonly reason?: string | undefined;
  readonly by?: string | undefined;
  readonly hash: string;
}

export type HaltFact = Pick<HaltEvent, 'type' | 'reason' | 'by'>;

export function parseHalt(entry: LogEntry): HaltEvent {
  return parseRecord(entry.text) as HaltEvent;
}

/** Anything but a resumption at the end of the log halts, so that damage fails closed. */
export function isHalt(last: HaltEvent | undefined): last is HaltEvent {
  return last !== undefined && last.type !== 'RESUMED';
}

const MAX_ROUNDS = 100;

/** Appends what `decide` makes of the last entry, if anything, and returns the new entry. */
export async function appendToHaltLog(
  journal: Journal,
  decide: (last: HaltEvent | undefined) => HaltFact | undefined,
): Promise<HaltEvent | undefined> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { halt, nowMs: atMs } = await journal.read([]);
    const last = halt && parseHalt(halt);
    const fact = decide(last);
    if (!fact) return undefined;
    const sequence = (halt?.sequence ?? 0) + 1;
    const previous = (last ?? GENESIS).hash;
    const event = seal({ v: FORMAT_VERSION, sequence, previous, atMs, ...fact } as const);
    const outcome = await journal.appendHalt({ sequence, text: JSON.stringify(event) });
    if (outcome === 'committed') return event;
  }
  throw journalUnavailable('every write to the halt log conflicted');
}
