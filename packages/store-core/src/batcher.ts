import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreError } from './store-error.js';

const MAX_ITEMS = 256;
const MAX_WEIGHT = 4_000_000;

export interface BatchWork<Item, Result> {
  /** Does all of `items` or none, and gives their results in the same order. */
  run(items: readonly Item[]): Promise<readonly Result[]>;
  /** Items with one key never share a batch, so `run` need not order them. */
  key?(item: Item): string;
  /** An item's size in characters. A batch stops growing at a few million. */
  weight?(item: Item): number;
}

interface Waiter<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns work on many items into a function of one. Calls made in one turn of the event loop, or
 * while a batch is running, go together, in order. No timer is involved: a lone call starts at once.
 */
export function batched<Item, Result>(
  work: BatchWork<Item, Result>,
): (item: Item) => Promise<Result> {
  const queue = new Set<Waiter<Item, Result>>();
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    do {
      await nextTurn();
      const batch = takeBatch(queue, work);
      try {
        await settle(batch, work);
      } catch (error) {
        // The database itself is in trouble. Were the queue to try it one batch at a time, the
        // last caller would sit through every timeout before its own.
        for (const waiter of [...batch, ...queue]) waiter.reject(error);
        queue.clear();
      }
    } while (queue.size > 0);
    draining = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.add({ item, resolve, reject });
      if (!draining) void drain();
    });
}

function takeBatch<Item, Result>(
  queue: Set<Waiter<Item, Result>>,
  work: BatchWork<Item, Result>,
): Waiter<Item, Result>[] {
  const batch: Waiter<Item, Result>[] = [];
  const keys = new Set<string>();
  let weight = 0;
  for (const waiter of queue) {
    const key = work.key?.(waiter.item);
    if (key !== undefined) {
      if (keys.has(key)) break;
      keys.add(key);
    }
    queue.delete(waiter);
    batch.push(waiter);
    weight += work.weight?.(waiter.item) ?? 0;
    if (batch.length === MAX_ITEMS || weight >= MAX_WEIGHT) break;
  }
  return batch;
}

/** Runs a batch, halving it until each item that the database refuses stands alone. */
async function settle<Item, Result>(
  batch: readonly Waiter<Item, Result>[],
  work: BatchWork<Item, Result>,
): Promise<void> {
  try {
    const results = await work.run(batch.map(({ item }) => item));
    results.forEach((result, index) => batch[index]?.resolve(result));
  } catch (error) {
    if (!mayBeOneItemsFault(error)) throw error;
    if (batch.length === 1) return batch[0]?.reject(error);
    const half = batch.length >> 1;
    await settle(batch.slice(0, half), work);
    await settle(batch.slice(half), work);
  }
}

/**
 * Only failures that certainly wrote nothing count. After a lost reply, a second run would find the
 * first one's rows, and report a write that was applied as a conflict.
 */
function mayBeOneItemsFault(error: unknown): boolean {
  return error instanceof StoreError && error.code === 'STORE_REFUSED';
}
