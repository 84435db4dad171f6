/** A queue whose `shift` stays quick however long it grows. */
export class Fifo<Item> {
  #front: Item[] = [];
  #back: Item[] = [];

  get size(): number {
    return this.#front.length + this.#back.length;
  }

  push(item: Item): void {
    this.#back.push(item);
  }

  shift(): Item | undefined {
    if (this.#front.length === 0) [this.#front, this.#back] = [this.#back.reverse(), this.#front];
    return this.#front.pop();
  }
}
