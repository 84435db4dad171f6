import { Fifo } from './fifo.js';
import { macrotask } from './macrotask.js';

/**
 * The one queue through which a program gets its results, one in each macrotask. A result's turn is
 * its delivery and all the microtasks that follow from it. Since turns never overlap, the order of
 * deliveries fixes all that the program does in them, and a replay need only repeat that order.
 */
export class Turns {
  readonly #queue = new Fifo<() => boolean>();
  #isBusy = false;
  #isOpen = false;
  #event: Event | undefined;
  /** Called when a turn ends and no other waits. */
  onIdle: (() => void) | undefined;

  get isBusy(): boolean {
    return this.#isBusy;
  }

  get inTurn(): boolean {
    return this.#isOpen && this.#event?.eventPhase !== 0;
  }

  /** `deliver` says whether it gave the program anything. */
  push(deliver: () => boolean): void {
    this.#queue.push(deliver);
    if (!this.#isBusy) this.#schedule();
  }

  #schedule(): void {
    this.#isBusy = true;
    macrotask(this.#open);
    macrotask(this.#close);
  }

  readonly #open = (event?: Event): void => {
    this.#event = event;
    this.#isOpen = this.#queue.shift()?.() ?? false;
  };

  readonly #close = (): void => {
    this.#isOpen = this.#isBusy = false;
    if (this.#queue.size > 0) this.#schedule();
    else this.onIdle?.();
  };
}
