import type { Clock } from '../clock.js';
import { journalUnavailable, usingJournal } from '../errors.js';
import { parseHalt, type HaltEvent } from '../halt/halt-log.js';
import { GENESIS } from '../journal/chain.js';
import type { Change, Journal, StoredOperation } from '../journal/journal.js';
import {
  checkpointOf,
  FORMAT_VERSION,
  parseRecord,
  seal,
  type CheckpointKind,
  type Fact,
  type OperationEvent,
} from './events.js';
import { labelOf, type Standing } from './rules.js';
import { STATUSES, transition, type OperationState } from './state.js';

/** What one worker last saw of an operation. A write succeeds only if that is still current. */
export interface View extends Omit<Standing, 'state'> {
  readonly operationId: string;
  readonly state: OperationState | undefined;
  readonly revision: number;
  readonly lastHalt: HaltEvent | undefined;
  /** The process's own clock at `nowMs`. */
  readonly seenAtMs: number;
}

/** A view of an operation that exists. */
export type KnownView = View & Standing;

export function isKnown(view: View): view is KnownView {
  return view.state !== undefined;
}

/** Each conflict means that another writer got on, so this many mean that something is broken. */
export const MAX_CONFLICTS = 100;

/** Reads operations from a journal, and writes facts to it as sealed events. */
export class Ledger {
  readonly #journal: Journal;
  readonly #clock: Clock;
  readonly #onAttemptEnded: (workflow: string) => void;

  constructor(journal: Journal, clock: Clock, onAttemptEnded: (workflow: string) => void) {
    this.#journal = journal;
    this.#clock = clock;
    this.#onAttemptEnded = onAttemptEnded;
  }

  load(operationId: string): Promise<View> {
    return usingJournal(async () => {
      const { operations, halt, nowMs } = await this.#journal.read([operationId]);
      const [row] = operations;
      return {
        operationId,
        state: row && parseState(row),
        revision: row?.revision ?? 0,
        writtenAtMs: row?.writtenAtMs ?? nowMs,
        lastHalt: halt && parseHalt(halt),
        nowMs,
        seenAtMs: this.#clock.elapsedMs(),
      };
    }, operationId);
  }

  /** Loads an operation that was there before. */
  async reload({ operationId }: KnownView): Promise<KnownView> {
    const view = await this.load(operationId);
    if (isKnown(view)) return view;
    throw journalUnavailable('an operation has vanished from it', operationId);
  }

  /** The journal's time, as near as it can be told without asking. */
  nowMs(view: View): number {
    return view.nowMs + Math.floor(this.#clock.elapsedMs() - view.seenAtMs);
  }

  /**
   * Writes facts, or with none renews the lease, if the operation is still as `view` shows it.
   * Returns the new view, or `undefined` if another write came first.
   */
  async append(
    view: View,
    facts: readonly Fact[],
    kind: CheckpointKind = 'RECORD',
  ): Promise<KnownView | undefined> {
    const atMs = this.nowMs(view);
    const { state, change } = changeFor(view, facts, kind, atMs);
    const outcome = await usingJournal(() => this.#journal.commit(change), view.operationId);
    if (outcome !== 'committed') return undefined;
    if (kind === 'POST_ACTION') this.#onAttemptEnded(state.workflow);
    return { ...view, state, revision: view.revision + 1, writtenAtMs: atMs };
  }

  /** Writes what `decide` makes of the operation, asking again after a conflict, until it declines. */
  async update(
    start: KnownView,
    decide: (view: KnownView) => readonly Fact[] | undefined,
    kind?: CheckpointKind,
  ): Promise<KnownView> {
    let view = start;
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
      const facts = decide(view);
      const written = facts ? await this.append(view, facts, kind) : view;
      if (written) return written;
      view = await this.reload(view);
    }
    throw journalUnavailable('every write conflicted', view.operationId);
  }
}

/** A row's state. One that cannot be understood throws, so that it blocks its action. */
export function parseState(row: StoredOperation): OperationState {
  const state = parseRecord(row.state) as OperationState;
  const isSound =
    state.operationId === row.id &&
    STATUSES.includes(state.status) &&
    labelOf(state) === row.status &&
    (state.status === 'CONFIRMED') === (state.confirmation !== undefined);
  if (isSound) return state;
  throw new TypeError(`the row of ${JSON.stringify(row.id)} is damaged; run an audit`);
}

function changeFor(
  view: View,
  facts: readonly Fact[],
  kind: CheckpointKind,
  atMs: number,
): { state: OperationState; change: Change } {
  const { operationId } = view;
  let { state } = view;
  const events = facts.map((fact, index) => {
    const { sequence, hash: previous } = state ?? GENESIS;
    const workflow = fact.type === 'PROPOSED' ? fact.workflow : (state?.workflow ?? '');
    const isLast = index === facts.length - 1;
    const event: OperationEvent = seal({
      v: FORMAT_VERSION,
      operationId,
      sequence: sequence + 1,
      previous,
      atMs,
      ...fact,
      checkpoint: isLast ? { workflow, kind, salt: crypto.randomUUID() } : undefined,
    } as const);
    state = transition(state, event);
    if (!state) throw new Error(`Defect: ${fact.type} cannot follow ${view.state?.status}.`);
    return event;
  });
  if (!state) throw new Error('Defect: there is no operation to renew.');

  const last = events.at(-1);
  const change: Change = {
    operation: {
      id: operationId,
      revision: view.revision + 1,
      status: labelOf(state),
      runId: state.runId ?? null,
      state: JSON.stringify(state),
    },
    events: events.map((event) => ({ sequence: event.sequence, text: JSON.stringify(event) })),
    checkpoint: last && checkpointOf(last),
    haltSequence: last?.type === 'STARTED' ? (view.lastHalt?.sequence ?? 0) : undefined,
  };
  return { state, change };
}
