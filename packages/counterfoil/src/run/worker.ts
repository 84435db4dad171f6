import { setTimeout as delay } from 'node:timers/promises';
import {
  buildReceipt,
  inputOf,
  outputOf,
  RunError,
  RunHost,
  RunSuspended,
  signReceipt,
  verifyTrace,
  type Conclusion,
  type FinishedRun,
  type Signer,
  type StoredRun,
  type Trace,
  type TraceStore,
} from '@counterfoil/receipts';
import { submitTo, type Gateway } from '../actions/submit.js';
import { actionWaits, isAnyWaitOver } from '../actions/waits.js';
import { RunnerError } from '../errors.js';
import { assertOwnRun, assertStillGranted } from '../runner/check-fit.js';
import { codecsOf } from '../runner/codecs.js';
import { subjectOf, type Runner } from '../runner/define-runner.js';
import { drive, type ChunkListener } from './drive.js';
import { finishedOutcome, suspendedOutcome, type RunOutcome } from './outcome.js';
import { findRun, findTrace } from './stored-run.js';

/** All that one call to `run` or `resume` works with. */
export interface Job {
  readonly runner: Runner;
  readonly gateway: Gateway;
  readonly traces: TraceStore;
  readonly signer: Signer | undefined;
  readonly leaseMs: number;
  readonly onChunk: ChunkListener | undefined;
}

const FIRST_POLL_MS = 5;
const LONGEST_POLL_MS = 250;

/** Takes one stored run to an outcome, whether this process or another ends up executing it. */
export class Worker {
  readonly #job: Job;
  #signedReceipt: string | undefined;
  /** The input of a repeated delivery. Unlike the stored one, it still has its secrets. */
  #redelivered: { readonly input: unknown } | undefined;

  constructor(job: Job) {
    this.#job = job;
  }

  async start(input: unknown, key: string | undefined): Promise<RunOutcome> {
    const { runner } = this.#job;
    const { name, version, grants, keepArgs } = runner;
    const subject = subjectOf(runner, input);
    const header = { runner: name, version, subject, grants, keepArgs, input, key };
    const host = new RunHost({ mode: 'record', ...header, ...this.#liveOptions() });
    const existing = await host.start();
    if (!existing) return (await this.#execute(host, input)) ?? this.#join(host.runId);
    if (existing.sameInput) {
      this.#redelivered = { input };
      return this.#join(existing.run.runId);
    }
    throw new RunnerError(
      'key-conflict',
      `The key ${JSON.stringify(key)} started run ${existing.run.runId} with other input. ` +
        'Repeat that input, or use another key.',
    );
  }

  async resume(runId: string): Promise<RunOutcome> {
    const run = await findRun(this.#job.traces, runId);
    assertOwnRun(this.#job.runner, run);
    // Tried even if no wait is known to be over: only a new try asks a reconciler or an approver.
    const outcome = run.status === 'suspended' ? await this.#takeOver(run) : undefined;
    return outcome ?? this.#join(runId);
  }

  /** Waits while another worker has the run, and takes it over if it is left able to go on. */
  async #join(runId: string): Promise<RunOutcome> {
    const { traces, gateway } = this.#job;
    for (let pollMs = FIRST_POLL_MS; ; pollMs = Math.min(pollMs * 2, LONGEST_POLL_MS)) {
      const run = await findRun(traces, runId);
      if (!run.leased) {
        const canGoOn =
          run.status === 'running' ||
          (await isAnyWaitOver(gateway.gate, actionWaits(run.waitingOn)));
        const outcome = await (canGoOn ? this.#takeOver(run) : this.#storedOutcome(run));
        if (outcome) return outcome;
      }
      await delay(pollMs);
    }
  }

  async #takeOver(run: StoredRun): Promise<RunOutcome | undefined> {
    const { runner } = this.#job;
    const trace = await this.#traceAsOf(run);
    if (!trace) return undefined;
    assertStillGranted(runner, trace);
    const options = this.#liveOptions();
    const host = new RunHost({ mode: 'resume', trace, retryable: runner.retryable, ...options });
    const { input } = this.#redelivered ?? { input: inputOf(trace, options) };
    // The host learns the input's secrets, as the first one did, to mask them wherever they go.
    host.mask(input);
    return this.#execute(host, input);
  }

  async #storedOutcome(run: StoredRun): Promise<RunOutcome | undefined> {
    const trace = await this.#traceAsOf(run);
    if (!trace) return undefined;
    if (Array.isArray(run.waitingOn)) return suspendedOutcome(trace, run.waitingOn);
    verifyTrace(trace);
    return finishedOutcome(trace, outputOf(trace, this.#liveOptions()), run.receipt);
  }

  /** Nothing, if another worker has written to the run since its record was read. */
  async #traceAsOf(run: StoredRun): Promise<Trace | undefined> {
    const trace = await findTrace(this.#job.traces, run.runId);
    const hasEnded = run.status === 'completed' || run.status === 'failed';
    return hasEnded || trace.revision === run.revision ? trace : undefined;
  }

  /** Nothing, if another worker has fenced this one off. */
  async #execute(host: RunHost, input: unknown): Promise<RunOutcome | undefined> {
    const { runner, gateway, onChunk } = this.#job;
    try {
      const submit = submitTo(gateway, host);
      const { trace, value } = await drive(host, { runner, input, submit, onChunk });
      return finishedOutcome(trace, value, this.#signedReceipt);
    } catch (error) {
      if (error instanceof RunSuspended) return suspendedOutcome(error.trace, error.waitingOn);
      if (error instanceof RunError && error.code === 'fenced') return undefined;
      throw error;
    }
  }

  #liveOptions() {
    const { runner, traces: store, leaseMs, signer } = this.#job;
    const conclude = async (finished: FinishedRun): Promise<Conclusion> => {
      this.#signedReceipt = signer && (await signReceipt(buildReceipt(finished), signer));
      return { receipt: this.#signedReceipt };
    };
    return { store, leaseMs, conclude, secrets: runner.secrets, codecs: codecsOf(runner) };
  }
}
