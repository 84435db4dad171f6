import { execFileSync, type ChildProcess } from 'node:child_process';
import { serve } from './loopback.js';

/** A loopback port that nothing listened on a moment ago. */
export async function freePort(): Promise<number> {
  const server = await serve(() => undefined);
  await server.close();
  return Number(new URL(server.url).port);
}

/** Spawn options for programs that must not run as root: `nobody` under root, otherwise none. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  return { uid: id('-u'), gid: id('-g') };
}

/** Resolves once `server` has written `text` to stderr. Rejects, with its log, if it exits first. */
export function untilLogged(server: ChildProcess, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = '';
    server.stderr?.on('data', function read(chunk: Buffer) {
      log += chunk.toString();
      if (!log.includes(text)) return;
      // The stream keeps flowing, so the server never blocks on a full pipe.
      server.stderr?.off('data', read);
      resolve();
    });
    server.once('error', reject);
    server.once('exit', () => reject(new Error(`${server.spawnfile} exited:\n${log}`)));
  });
}
