import type { ListTasksRequest, ListTasksResponse, Task } from '@a2a-js/sdk';
import { InMemoryTaskStore, type ServerCallContext, type TaskStore } from '@a2a-js/sdk/server';
import { deserialize, serialize } from 'node:v8';

const MAX_TASKS = 128;
const MAX_BYTES = 32 * 1024 * 1024;

/** The most recent tasks, within a count and a size. The SDK's own store never forgets one. */
export class RecentTaskStore implements TaskStore {
  readonly #tasks = new Map<string, Buffer>();
  #bytes = 0;

  save(task: Task): Promise<void> {
    const bytes = serialize(task);
    this.#forget(task.id);
    this.#tasks.set(task.id, bytes);
    this.#bytes += bytes.length;
    for (const oldest of this.#tasks.keys()) {
      if (this.#tasks.size <= MAX_TASKS && this.#bytes <= MAX_BYTES) break;
      this.#forget(oldest);
    }
    return Promise.resolve();
  }

  load(taskId: string): Promise<Task | undefined> {
    const bytes = this.#tasks.get(taskId);
    return Promise.resolve(bytes && (deserialize(bytes) as Task));
  }

  async list(request: ListTasksRequest, context: ServerCallContext): Promise<ListTasksResponse> {
    // The protocol's filters, order and paging are left to the SDK.
    const listing = new InMemoryTaskStore();
    const tasks = [...this.#tasks.values()].map((bytes) => deserialize(bytes) as Task);
    await Promise.all(tasks.map((task) => listing.save(task, context)));
    return listing.list(request, context);
  }

  #forget(taskId: string): void {
    this.#bytes -= this.#tasks.get(taskId)?.length ?? 0;
    this.#tasks.delete(taskId);
  }
}
