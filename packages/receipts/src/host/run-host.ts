import type { CounterfoilError, Json } from '@counterfoil/canonical-json';
import { createFetch, type FetchOptions } from '../http/create-fetch.js';
import { Recorder, type ExistingRun } from '../record/recorder.js';
import { Replayer } from '../replay/replayer.js';
import { Resumer } from '../resume/resumer.js';
import type { FinishedRun } from '../trace/trace.js';
import { HOST_CAPABILITY, refused, type Engine, type Intent, type Results } from './engine.js';
import { callResults, readChunks, sleepResults, streamResults, type Chunks } from './executors.js';
import { Halt } from './halt.js';
import {
  checkOptions,
  invalidOption,
  nameShape,
  type CallOptions,
  type RunHostOptions,
} from './options.js';
import { Turns } from './turns.js';

/**
 * The boundary of one run. A program that reaches the world only through its host can be recorded,
 * replayed with nothing executed, and resumed after a crash.
 */
export class RunHost {
  readonly mode: RunHostOptions['mode'];
  readonly runId: string;
  readonly #halt = new Halt();
  readonly #engine: Engine;
  readonly #recorder: Recorder | undefined;

  /** Throws `RunError` for bad options, `TraceError` for a bad trace, or `ResumeRefused`. */
  constructor(options: RunHostOptions) {
    checkOptions(options);
    this.mode = options.mode;
    const context = { halt: this.#halt, turns: new Turns() };
    if (options.mode === 'record') {
      this.#engine = this.#recorder = new Recorder(options, context);
      this.runId = this.#recorder.runId;
    } else if (options.mode === 'replay') {
      this.#engine = new Replayer(options, context);
      this.runId = options.trace.runId;
    } else {
      const resumer = new Resumer(options, context);
      this.#engine = resumer;
      this.#recorder = resumer.recorder;
      this.runId = options.trace.runId;
    }
  }

  /**
   * Resolves if the run stops before its end, with the error that `finish` and `fail` then throw:
   * `RunSuspended`, `ReplayDivergence`, `ResumeRefused`, or a `RunError` about the store. Race it
   * against the program, which a suspension leaves waiting for ever. It never rejects.
   */
  get halted(): Promise<CounterfoilError> {
    return this.#halt.done;
  }

  /** Whether every result so far is one that an earlier process is known to have delivered. */
  get serving(): boolean {
    return this.mode !== 'record' && !this.#recorder?.run.hasDelivered;
  }

  /**
   * Waits until the store has the run. If its `key` was taken, resolves to the run that took it,
   * and this host executes nothing. Calls wait for the same thing, so awaiting it is optional.
   */
  start(): Promise<ExistingRun | undefined> {
    return this.#recorder?.start() ?? Promise.resolve(undefined);
  }

  /**
   * Crosses the boundary: gives the result of `execute(args)`, or throws its error. Throws
   * `CapabilityDenied` if the call is not granted, and `JsonError` if `args` cannot be captured.
   */
  async call<Args, Value>(
    capability: string,
    name: string,
    args: Args,
    execute: (args: Args) => Value,
    options?: CallOptions,
  ): Promise<Awaited<Value>> {
    const start = (held: unknown): Results => callResults(() => execute(held as Args));
    const { retryable, pure, unwinds } = options ?? {};
    const how = { retryable, pure, unwinds };
    const results = this.#open({ kind: 'call', capability, name, args, ...how, start });
    return (await results.next()).value as Awaited<Value>;
  }

  /** Like `call`, for a result that comes in chunks. Each passes through as it arrives. */
  stream<Args, Chunk>(
    capability: string,
    name: string,
    args: Args,
    execute: (args: Args) => Chunks<Chunk> | PromiseLike<Chunks<Chunk>>,
    options?: CallOptions,
  ): AsyncGenerator<Chunk, void> {
    const start = (held: unknown): Results => streamResults(execute(held as Args));
    const { retryable, pure } = options ?? {};
    return readChunks(
      this.#open({ kind: 'stream', capability, name, args, retryable, pure, start }),
    );
  }

  /** A `fetch` whose every exchange is a crossing of `capability`, named by its method. */
  fetch(capability: string, options: FetchOptions = {}): typeof fetch {
    return createFetch(capability, options, (intent) => this.#open(intent));
  }

  /** `Date.now()`, journaled. */
  now(): number {
    return this.#engine.read('now', () => Date.now()) as number;
  }

  /** `Math.random()`, journaled. */
  random(): number {
    return this.#engine.read('random', Math.random) as number;
  }

  /** `crypto.randomUUID()`, journaled. */
  uuid(): string {
    return this.#engine.read('uuid', () => crypto.randomUUID()) as string;
  }

  /** A journaled timer. It is instant on replay, and a resume waits only for what is left. */
  async sleep(ms: number): Promise<void> {
    if (!Number.isFinite(ms)) throw invalidOption('`sleep` takes a finite number of milliseconds');
    await this.#open({
      kind: 'sleep',
      capability: HOST_CAPABILITY,
      name: 'sleep',
      args: ms,
      pure: true,
      isLeaf: true,
      start: (_args, elapsedMs) => sleepResults(ms - elapsedMs),
    }).next();
  }

  /** A value as the trace would hold it: encoded, with this run's secrets masked. Not in a replay. */
  mask(value: unknown): Json {
    if (!this.#recorder) throw invalidOption('A replay knows no secrets to `mask`');
    return this.#recorder.values.response(value).json;
  }

  /** Ends the run. A replay resolves only if the program did all, and only, what was recorded. */
  finish(output?: unknown): Promise<FinishedRun> {
    return this.#engine.end('completed', output);
  }

  /** Ends the run with the error that the program threw. A failed run replays as a failure. */
  fail(error: unknown): Promise<FinishedRun> {
    return this.#engine.end('failed', error);
  }

  #open(intent: Intent): Results {
    try {
      const misfit = nameShape(intent.capability) ?? nameShape(intent.name);
      if (misfit) throw invalidOption(`A call's capability or name ${misfit.problem}`);
      return this.#engine.open(intent);
    } catch (error) {
      return refused(error);
    }
  }
}
