import { setTimeout as delay } from 'node:timers/promises';
import {
  ActionError,
  createAgent,
  type Agent,
  type Anchor,
  type Gate,
} from '@counterfoil/action-gates';
import {
  verifyTrace,
  type Bundle,
  type PublicKey,
  type Trace,
  type TraceStore,
} from '@counterfoil/receipts';
import type { Store } from '@counterfoil/store-sqlite';
import { exportRun, type ExportOptions } from './bundle/export-run.js';
import { assertClosed } from './closed-options.js';
import { RunnerError } from './errors.js';
import type { ChunkListener } from './run/drive.js';
import { listRuns, type RunFilter, type RunSummary } from './run/list-runs.js';
import { receiptOf, type RunOutcome, type RunReceipt } from './run/outcome.js';
import { replay, type RunnerReplayOptions } from './run/replay.js';
import { findSignedTrace, findTrace } from './run/stored-run.js';
import { Worker } from './run/worker.js';
import { codecsOf } from './runner/codecs.js';
import { defineRunner, type Runner } from './runner/define-runner.js';
import { mergeGateOptions, type GateOptions } from './runner/gate-options.js';
import type { SigningKey } from './storage/signing-key.js';

/** The options of one run. */
export interface RunOptions {
  /** Starts at most one run of this runner with this key, such as a webhook's id. */
  readonly key?: string | undefined;
  /** Gets what the program passes to `ctx.emit`, while this process executes it. */
  readonly onChunk?: ChunkListener | undefined;
}

/** How a database is closed. */
export interface CloseOptions {
  /** How long to wait for runs that are still executing. Default: 3 seconds. */
  readonly graceMs?: number | undefined;
}

const DEFAULT_GRACE_MS = 3000;

interface Settings {
  readonly store: Store;
  readonly signingKey: SigningKey | undefined;
  readonly leaseMs: number;
  readonly gate: GateOptions | undefined;
}

/** An open database of runs and actions. `open` makes one. */
export class Counterfoil {
  /** The operator's side of the journal, with the `gate` options given to `open`. */
  readonly gate: Gate;
  /** The stored runs, for paging and for the dashboard. */
  readonly traces: TraceStore;
  readonly #settings: Settings;
  readonly #agents = new WeakMap<Runner, Agent>();
  readonly #anchoredGates = new Map<Anchor, Gate>();
  readonly #executing = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor(settings: Settings) {
    this.#settings = settings;
    this.traces = settings.store.traces;
    this.gate = this.#createAgent({}).gate;
  }

  /**
   * Records a run until it completes, fails or suspends. If `key` has started a run before, this
   * joins that run, resumes it if it can go on, or gives its stored outcome; other input is refused.
   */
  async run<Input, Output>(
    runner: Runner<Input, Output>,
    input: NoInfer<Input>,
    options: RunOptions = {},
  ): Promise<RunOutcome<Output>> {
    assertClosed(options, ['key', 'onChunk'], 'run');
    return this.#track(this.#worker(runner, options).start(input, options.key));
  }

  /**
   * Goes on with a suspended or crashed run, repeating no finished call. A live run is waited for,
   * and a finished one gives its outcome. A refusal is thrown, and leaves the run as it was.
   */
  async resume<Input, Output>(
    runner: Runner<Input, Output>,
    runId: string,
    options: Pick<RunOptions, 'onChunk'> = {},
  ): Promise<RunOutcome<Output>> {
    assertClosed(options, ['onChunk'], 'resume');
    return this.#track(this.#worker(runner, options).resume(runId));
  }

  /** Replays a run with nothing executed. Resolves to its fingerprint, or throws. */
  async replay(
    runner: Runner,
    run: string | Trace | Bundle,
    options?: RunnerReplayOptions,
  ): Promise<string> {
    return replay(runner, typeof run === 'string' ? await this.trace(run) : run, options);
  }

  /** A run's trace, finished or not. */
  trace(runId: string): Promise<Trace> {
    return findTrace(this.traces, runId);
  }

  /** A finished run's receipt. */
  async receipt(runId: string): Promise<RunReceipt> {
    const { trace, signedReceipt } = await findSignedTrace(this.traces, runId);
    verifyTrace(trace);
    return receiptOf(trace, signedReceipt);
  }

  /** A finished run as plain JSON, for `verifyBundle` and `replay`. */
  export(runId: string, options: ExportOptions = {}): Promise<Bundle> {
    return exportRun(this, runId, options);
  }

  /** The runs that match, newest first. */
  runs(filter: RunFilter = {}): Promise<RunSummary[]> {
    return listRuns(this.traces, this.gate, filter);
  }

  /** The key that verifies the receipts signed here. Empty with no key, or with a signer function. */
  publicKeys(): PublicKey[] {
    const publicKey = this.#settings.signingKey?.publicKey;
    return publicKey ? [{ ...publicKey }] : [];
  }

  /** The gate with a runner's own validators, reconcilers, anchor and codecs. */
  gateOf(runner: Runner): Gate {
    return this.#agentOf(runner).gate;
  }

  /**
   * Closes the database. Runs that are still executing get `graceMs` to end, so that a payment
   * under way is confirmed; one that comes to a new action suspends. The rest stop as in a crash.
   */
  async close(options: CloseOptions = {}): Promise<void> {
    assertClosed(options, ['graceMs'], 'close');
    const { graceMs = DEFAULT_GRACE_MS } = options;
    if (!(graceMs >= 0 && graceMs < 2 ** 31)) {
      throw new RunnerError('invalid-option', '`graceMs` must be from 0 to 2147483647.');
    }
    const message = 'The database was closed before this action started. Resume the run.';
    this.#closing.abort(new ActionError('JOURNAL_UNAVAILABLE', message));
    const grace = new AbortController();
    await Promise.race([
      Promise.allSettled(this.#executing),
      delay(graceMs, undefined, { signal: grace.signal }),
    ]);
    grace.abort();
    // What cannot be anchored now goes up with the workflow's next checkpoint.
    await Promise.allSettled([...this.#anchoredGates.values()].map((gate) => gate.anchorPending()));
    await this.#settings.store.close();
  }

  async #track<Output>(outcome: Promise<RunOutcome>): Promise<RunOutcome<Output>> {
    this.#executing.add(outcome);
    try {
      return (await outcome) as RunOutcome<Output>;
    } finally {
      this.#executing.delete(outcome);
    }
  }

  #worker(runner: Runner, { onChunk }: RunOptions): Worker {
    const agent = this.#agentOf(runner);
    const gateway = {
      gate: agent.gate,
      session: agent.session(runner.name),
      codecs: codecsOf(runner),
      closing: this.#closing.signal,
    };
    const { signingKey, leaseMs } = this.#settings;
    return new Worker({
      runner,
      gateway,
      traces: this.traces,
      signer: signingKey?.signer,
      leaseMs,
      onChunk,
    });
  }

  #agentOf(runner: Runner): Agent {
    const agent = this.#agents.get(runner) ?? this.#createAgent(defineRunner(runner));
    this.#agents.set(runner, agent);
    return agent;
  }

  #createAgent({ gate, codecs }: Pick<Runner, 'gate' | 'codecs'>): Agent {
    const options = mergeGateOptions(this.#settings.gate, gate);
    const agent = createAgent({ ...options, codecs, journal: this.#settings.store.journal });
    if (options.anchor) this.#anchoredGates.set(options.anchor, agent.gate);
    return agent;
  }
}
