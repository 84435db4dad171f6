import { serve, type LoopbackServer } from '@counterfoil/test-support/loopback';
import {
  findPostgres,
  startCluster,
  type PostgresCluster,
} from '@counterfoil/test-support/postgres-cluster';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { completion } from '../inputs/agent.js';
import type { Fixtures, Workload } from './suite.js';

/** The servers and files that workloads share. A server starts when one first needs it. */
export class Stage {
  readonly #intentsFile = resolve(process.env.VECTORS_DIR ?? '', 'qdl', 'bench-intents.json');
  #model: LoopbackServer | undefined;
  #postgres: PostgresCluster | undefined;

  /** Why `workload` cannot run on this machine, if it cannot. */
  lacks({ needs }: Workload): string | undefined {
    if (needs === 'postgres' && findPostgres() === undefined) return 'initdb was not found';
    return needs === 'vectors' && !existsSync(this.#intentsFile)
      ? 'VECTORS_DIR does not name a folder that holds qdl/bench-intents.json'
      : undefined;
  }

  async prepare({ needs }: Workload): Promise<Omit<Fixtures, 'folder'>> {
    this.#model ??= await serveModel();
    if (needs === 'postgres') this.#postgres ??= await startCluster({ fsync: true });
    const postgresUrl = this.#postgres?.url ?? '';
    return { modelUrl: this.#model.url, postgresUrl, intentsFile: this.#intentsFile };
  }

  async close(): Promise<void> {
    await Promise.all([this.#model?.close(), this.#postgres?.stop()]);
  }
}

/** Answers at once. No two answers have the same id, so a live call cannot pass for a replay. */
function serveModel(): Promise<LoopbackServer> {
  const answer = completion(0);
  let served = 0;
  return serve((request, response) => {
    request.resume().once('end', () => {
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify({ ...answer, id: `chatcmpl-${served++}` }));
    });
  });
}
