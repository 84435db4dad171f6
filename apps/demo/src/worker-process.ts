import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Job, JobReport } from './worker.js';

/** The demo's handle on a worker, which is a process of its own. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  readonly #exit: Promise<unknown>;

  constructor(env: NodeJS.ProcessEnv) {
    this.#child = fork(new URL('./worker.js', import.meta.url), {
      env: { ...process.env, ...env },
      serialization: 'advanced',
    });
    this.#exit = once(this.#child, 'exit');
  }

  get name(): string {
    return `worker ${String(this.#child.pid)}`;
  }

  /** The signal that ended it, if one has. */
  get signal(): NodeJS.Signals | null {
    return this.#child.signalCode;
  }

  /** The job's report, or `undefined` if the process dies first. */
  attempt(job: Job): Promise<JobReport | undefined> {
    this.#child.send(job);
    const answer = once(this.#child, 'message').then(([report]) => report as JobReport);
    return Promise.race([answer, this.#exit.then(() => undefined)]);
  }

  /** As `attempt`, for a job that it should survive. */
  async perform(job: Job): Promise<JobReport> {
    const report = await this.attempt(job);
    if (!report) throw new Error(`The process of ${this.name} ended unexpectedly.`);
    return report;
  }

  /** Resolves once the process is gone. */
  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#exit;
  }
}
