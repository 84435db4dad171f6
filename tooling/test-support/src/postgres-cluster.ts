import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { freePort, unprivilegedUser, untilLogged } from './servers.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const INITDB_FLAGS =
  '-D data -U postgres -E UTF8 --no-locale --no-sync --auth=scram-sha-256 --pwfile=password';

export interface ClusterOptions {
  /** Whether commits reach the disk. Off by default; a benchmark must turn it on. */
  readonly fsync?: boolean;
}

/** A throwaway Postgres server on loopback. */
export interface PostgresCluster {
  /** The URL of its `postgres` database, as the superuser. */
  readonly url: string;
  /** Stops the server as a crash would, with no checkpoint, and waits until it has recovered. */
  restart(): Promise<void>;
  /** Stops the server and deletes its files. */
  stop(): Promise<void>;
}

/** The folder that holds `initdb` and `postgres`: on the PATH, or Debian's newest. */
export function findPostgres(): string | undefined {
  const onPath = which.sync('initdb', { nothrow: true });
  if (onPath !== null) return dirname(realpathSync(onPath));
  return (existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin'))
    .find((folder) => existsSync(join(folder, 'initdb')));
}

/** Starts a cluster in a new temporary folder, from the binaries that `findPostgres` finds. */
export async function startCluster(options: ClusterOptions = {}): Promise<PostgresCluster> {
  const binaries = findPostgres();
  if (binaries === undefined) throw new Error('Postgres is not installed: initdb was not found.');
  const folder = mkdtempSync(join(tmpdir(), 'counterfoil-postgres-'));
  const user = unprivilegedUser();
  if (user !== undefined) chownSync(folder, user.uid, user.gid);
  const asUser = { ...user, cwd: folder };
  const password = crypto.randomUUID();
  writeFileSync(join(folder, 'password'), password);
  await promisify(execFile)(join(binaries, 'initdb'), INITDB_FLAGS.split(' '), asUser);

  const port = await freePort();
  const settings = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    fsync: options.fsync ?? false,
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${String(value)}`);
  let server: ChildProcess;
  const crash = (): boolean => server.kill('SIGQUIT');
  const start = async (): Promise<void> => {
    server = spawn(join(binaries, 'postgres'), ['-D', 'data', ...flags], asUser);
    await untilLogged(server, 'ready to accept connections');
  };
  const stop = async (): Promise<void> => {
    if (crash()) await once(server, 'exit');
  };
  process.once('exit', crash);
  await start();

  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    restart: () => stop().then(start),
    async stop() {
      process.off('exit', crash);
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
