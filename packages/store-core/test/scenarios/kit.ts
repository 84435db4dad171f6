import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Store, StoreOptions } from '../../src/index.js';

/** A location is a path or a URL. */
export interface StoreUnderTest {
  open(location: string, options?: StoreOptions): Store;
  /** A file in the package's `test/`, whose export `open` does the same in a worker process. */
  readonly opener: string;
  /** A place with no store in it yet. */
  createLocation(): Promise<string>;
  /** Runs statements with an ordinary client, in which the store's tables go by their bare names. */
  sql(location: string, statements: string): Promise<unknown>;
  /** Leaves the store as a later release would. */
  migrateAhead(location: string): Promise<unknown>;
  /** Ways to break a store that no process has open. */
  readonly faults: Record<string, { code: string; apply(location: string): Promise<Fault> }>;
  /** Crashes and restarts the database's server, if it has one. */
  restart?(): Promise<void>;
}

/** What a worker must be started with to meet the fault, and how to repair it. */
interface Fault extends WorkerOptions {
  repair(): unknown;
}

interface WorkerOptions {
  readonly env?: Record<string, string>;
  /** A shell command that prepares the worker's process. */
  readonly prelude?: string;
}

export function createKit(store: StoreUnderTest) {
  let folder;
  // Bundled once, since the scenarios start scores of workers and compiling would dominate them.
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'counterfoil-worker-'));
    symlinkSync(join(dirname(store.opener), '../node_modules'), join(folder, 'node_modules'));
    await build({
      stdin: {
        contents: `
          import { open } from ${JSON.stringify(store.opener)};
          import { work } from './worker.js';
          work(open);`,
        resolveDir: import.meta.dirname,
      },
      outfile: join(folder, 'worker.mjs'),
      bundle: true,
      format: 'esm',
      platform: 'node',
      conditions: ['@counterfoil/source'],
      external: ['pg', '@photostructure/sqlite'],
    });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  function open(location, options?) {
    const opened = store.open(location, options);
    onTestFinished(() => opened.close());
    return opened;
  }

  return {
    ...store,
    open,
    fresh: async () => open(await store.createLocation()),
    startWorker: (location, options: WorkerOptions = {}) =>
      startWorker(join(folder, 'worker.mjs'), location, options),
  };
}

/** A real process, ready for commands. `call` gives `{ value }`, `{ error }` or `{ signal }`. */
async function startWorker(program, location, { env, prelude = ':' }: WorkerOptions) {
  const child = spawn('sh', ['-c', `${prelude}; exec "$0" "$1"`, process.execPath, program], {
    env: { ...process.env, ...env, STORE_LOCATION: location },
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit').then(([code, signal]) => ({ code, signal }));
  const reply = () => Promise.race([once(child, 'message').then(([message]) => message), exited]);
  const kill = () => (child.kill('SIGKILL'), exited);
  onTestFinished(async () => void (await kill()));
  await reply();
  return {
    kill,
    call(command, input = {}) {
      child.send({ command, input }, () => undefined);
      return reply();
    },
    /** Takes away the channel, which is all that should keep an idle worker alive. */
    release: () => (child.disconnect(), exited),
  };
}
