import { ActionError, reasonOf } from '../errors.js';
import { extendChain } from '../journal/chain.js';
import type { ChainHead, Journal } from '../journal/journal.js';
import type { Anchor } from './anchor.js';

const PAGE_SIZE = 1000;
/** Each winner anchors all that it finds, so a loser is normally covered within two rounds. */
const MAX_CONFLICTS = 100;

interface Rounds {
  /** The newest round, running or waiting. Never rejects. */
  last: Promise<unknown>;
  /** A round that has not begun, which later callers may therefore share. */
  waiting?: Promise<void> | undefined;
}

/**
 * Keeps an anchor up with a journal. Nothing records what has been anchored: each round asks the
 * anchor, so a crash at any point leaves nothing to repair.
 */
export class Anchoring {
  readonly anchor: Anchor;
  readonly #journal: Journal;
  readonly #rounds = new Map<string, Rounds>();

  constructor(journal: Journal, anchor: Anchor) {
    this.anchor = anchor;
    this.#journal = journal;
  }

  /** Resolves once every checkpoint that the workflow had when this was called is anchored. */
  catchUp(workflow: string): Promise<void> {
    return this.#orRefuse(this.#nextRound(workflow), workflow);
  }

  /** Catches up, then checks for a pause that landed while the checkpoint was being confirmed. */
  admit(workflow: string, operationId: string): Promise<void> {
    const admitted = this.#nextRound(workflow).then(() => this.anchor.assertWritable(workflow));
    return this.#orRefuse(admitted, workflow, operationId);
  }

  async #orRefuse(work: Promise<void>, workflow: string, operationId?: string): Promise<void> {
    try {
      await work;
    } catch (cause) {
      throw new ActionError(
        'CHECKPOINT_FAILED',
        `Workflow ${JSON.stringify(workflow)} could not be anchored (${reasonOf(cause)}). ` +
          'Mend that, then repeat the same call.',
        { cause, operationId },
      );
    }
  }

  /** Catches up in the background. If that fails, the next round carries these checkpoints too. */
  catchUpLater(workflow: string): void {
    void this.#nextRound(workflow);
  }

  /** Resolves when the rounds that are now under way have ended, well or badly. */
  async idle(): Promise<void> {
    await Promise.all(Array.from(this.#rounds.values(), ({ last }) => last));
  }

  #nextRound(workflow: string): Promise<void> {
    const rounds = this.#rounds.get(workflow) ?? { last: Promise.resolve() };
    if (rounds.waiting) return rounds.waiting;
    this.#rounds.set(workflow, rounds);
    const round = rounds.last.then(() => {
      rounds.waiting = undefined;
      return this.#round(workflow);
    });
    const forget = (): void => {
      if (!rounds.waiting) this.#rounds.delete(workflow);
    };
    rounds.waiting = round;
    rounds.last = round.then(forget, forget);
    return round;
  }

  async #round(workflow: string): Promise<void> {
    let target: number | undefined;
    for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts++) {
      const from = await this.anchor.head(workflow);
      const to = await this.#headDescendedFrom(workflow, from);
      target ??= to.sequence;
      if (from.sequence >= target) return;
      if ((await this.anchor.extend(workflow, from, to)) === 'committed') return;
    }
    throw new Error('the anchor reported a conflict at every try');
  }

  /** This check is what stops a journal restored from a backup from paying again. */
  async #headDescendedFrom(workflow: string, anchored: ChainHead): Promise<ChainHead> {
    const diverged = (sequence: number): Error =>
      new Error(`checkpoint ${sequence} is missing from the journal or was changed; run an audit`);
    if (anchored.sequence > 0) {
      const [own] = await this.#journal.checkpoints(workflow, anchored.sequence - 1, 1);
      if (own?.hash !== anchored.hash) throw diverged(anchored.sequence);
    }
    for (let head = anchored; ;) {
      const page = await this.#journal.checkpoints(workflow, head.sequence, PAGE_SIZE);
      for (const checkpoint of page) {
        head = extendChain(head, checkpoint.text);
        if (head.hash !== checkpoint.hash) throw diverged(head.sequence);
      }
      if (page.length < PAGE_SIZE) return head;
    }
  }
}
