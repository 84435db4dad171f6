import type { GraphNode, TaskGraph } from '@counterfoil/schemas';

/** Something that waits for others, by their ids. */
export interface Dependent {
  readonly id: string;
  readonly inputs: readonly string[];
}

/** The nodes of a valid graph, in the order that they run. */
export function runOrder(graph: Pick<TaskGraph, 'nodes'>): GraphNode[] {
  return readyOrder(graph.nodes);
}

/**
 * Takes the earliest-listed item whose inputs are all done, until none is left. Items in or after a
 * cycle are left out. An input that names no item is not waited for.
 */
export function readyOrder<Item extends Dependent>(items: readonly Item[]): Item[] {
  const entries = items.map((item) => ({ item, waitingFor: 0 }));
  const waiters = new Map<string, typeof entries>(items.map(({ id }) => [id, []]));
  for (const entry of entries) {
    for (const input of entry.item.inputs) {
      if (waiters.get(input)?.push(entry) !== undefined) entry.waitingFor++;
    }
  }
  const order: Item[] = [];
  for (;;) {
    const next = entries.findIndex(({ waitingFor }) => waitingFor === 0);
    const [ready] = next === -1 ? [] : entries.splice(next, 1);
    if (ready === undefined) return order;
    order.push(ready.item);
    for (const waiter of waiters.get(ready.item.id) ?? []) waiter.waitingFor--;
  }
}

/** The given ids, and the ids of all the nodes that feed them. */
export function ancestorsOf(nodes: readonly Dependent[], ids: Iterable<string>): Set<string> {
  const inputsOf = new Map(nodes.map(({ id, inputs }) => [id, inputs]));
  const found = new Set(ids);
  for (const id of found) for (const input of inputsOf.get(id) ?? []) found.add(input);
  return found;
}
