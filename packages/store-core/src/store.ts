import type { Journal } from '@counterfoil/action-gates';
import type { TraceStore } from '@counterfoil/receipts';
import type { Database } from './database.js';
import { sqlJournal } from './sql-journal.js';
import { sqlTraces } from './sql-traces.js';
import { storeError } from './store-error.js';

/** An action journal and a trace store in one database. It connects on first use. */
export interface Store {
  /** For `createAgent({ journal })`. */
  readonly journal: Journal;
  /** For `new RunHost({ store })`. */
  readonly traces: TraceStore;
  /** Lets calls already made finish, then disconnects. Later calls fail with `STORE_CLOSED`. */
  close(): Promise<void>;
}

type Method = (...args: never[]) => Promise<unknown>;

/** A store over the database that `open` gives. If opening fails, the next call tries again. */
export function createStore(open: () => Promise<Database>): Store {
  let opened: Promise<Database> | undefined;
  let closed: Promise<void> | undefined;
  const running = new Set<Promise<unknown>>();

  const connect = (): Promise<Database> =>
    (opened ??= open().catch((error: unknown) => {
      opened = undefined;
      throw error;
    }));

  function track(method: Method): Method {
    return (...args) => {
      if (closed) return Promise.reject(storeError('STORE_CLOSED', 'The store has been closed'));
      const call = method(...args).finally(() => running.delete(call));
      running.add(call);
      return call;
    };
  }

  const tracked = <Port extends Record<keyof Port, Method>>(port: Port): Port =>
    Object.fromEntries(
      Object.entries<Method>(port).map(([name, method]) => [name, track(method)]),
    ) as Port;

  async function close(): Promise<void> {
    await Promise.allSettled(running);
    await (await opened)?.close();
  }

  return {
    journal: tracked(sqlJournal(connect)),
    traces: tracked(sqlTraces(connect)),
    close: () => (closed ??= close()),
  };
}
