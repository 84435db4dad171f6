import { scheduler } from './platform.js';

type Task = (event?: Event) => void;

let port: MessagePort | undefined;
const posted: Task[] = [];

/**
 * Runs `task` in a macrotask of its own, in the order of asking. In Node, nothing comes between two
 * that are asked for together. In a browser something may, so the task is given its event, which is
 * in dispatch until the task's microtasks have run.
 */
export function macrotask(task: Task): void {
  if (scheduler) {
    void scheduler.yield().then(task as () => void);
    return;
  }
  if (!port) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => posted.shift()?.(event);
    port = port2;
  }
  posted.push(task);
  port.postMessage(null);
}

/** Rejects in a later macrotask, so that a loop which retries at once starves nothing. */
export function rejectLater(error: unknown): Promise<never> {
  return new Promise((_resolve, reject) => macrotask(() => reject(error)));
}
