import { digest } from '@counterfoil/canonical-json';
import { CapabilityDenied } from '../errors.js';
import {
  HOST_CAPABILITY,
  SILENCE,
  type Engine,
  type EngineContext,
  type Intent,
  type Results,
} from '../host/engine.js';
import { covers } from '../host/grants.js';
import type { RecordOptions, ResumeOptions } from '../host/options.js';
import { Secrets } from '../secrets/secrets.js';
import type { StoredRun } from '../store/trace-store.js';
import { TraceBuilder, type TraceHeader } from '../trace/trace-builder.js';
import { TRACE_VERSION, type Crossing, type FinishedRun } from '../trace/trace.js';
import { NO_ARGS, ValueCodec, type EncodedArgs } from '../values/value-codec.js';
import { holdArgs } from './hold-args.js';
import { Journal } from './journal.js';
import { LiveCrossing } from './live-crossing.js';
import { LiveRun } from './live-run.js';
import { RunLog } from './run-log.js';
import { transcribeValue } from './transcript.js';

/** The run that had a `key` first. */
export interface ExistingRun {
  readonly run: StoredRun;
  /** Whether it was started with the input that this host was given. */
  readonly sameInput: boolean;
}

/** A crossing whose arguments have been captured. */
export interface Prepared {
  readonly intent: Intent;
  readonly args: EncodedArgs;
  /** The arguments for the executor. */
  readonly held: () => unknown;
  /** A placeholder that executing it would send. */
  readonly placeholder: string | undefined;
  readonly parent: LiveCrossing | undefined;
}

/** Executes calls and journals them: all of a recording, and the live part of a resume. */
export class Recorder implements Engine {
  readonly runId: string;
  readonly values: ValueCodec;
  readonly run: LiveRun;
  readonly #journal: Journal;
  readonly #grants: ReadonlySet<string>;
  readonly #defersExecutors: boolean;
  readonly #creating: Promise<StoredRun | undefined> | undefined;

  constructor(options: RecordOptions | ResumeOptions, context: EngineContext) {
    const { store, leaseMs } = options;
    this.values = new ValueCodec(new Secrets(options.secrets), options.codecs);
    const from = options.mode === 'record' ? headerOf(options, this.values) : options.trace;
    const { runId, runner, inputDigest } = from;
    const revision = options.mode === 'resume' ? (options.trace.revision ?? 0) : 0;
    const log = store && new RunLog(store, context.halt, { runId, revision, leaseMs });
    this.runId = runId;
    this.#grants = new Set(from.grants);
    this.#defersExecutors = store !== undefined || options.mode === 'resume';
    this.#journal = new Journal(new TraceBuilder(from), log, context.turns);
    this.run = new LiveRun({
      ...context,
      options,
      log,
      journal: this.#journal,
      values: this.values,
    });
    if (options.mode === 'record') {
      log?.add({ start: from });
      this.#creating = log?.create({ runId, runner, key: options.key, inputDigest });
    }
  }

  async start(): Promise<ExistingRun | undefined> {
    const run = await this.#creating;
    return run && { run, sameInput: run.inputDigest === this.#journal.builder.header.inputDigest };
  }

  open(intent: Intent): Results {
    return this.launch(this.prepare(intent));
  }

  /** Throws if the arguments cannot be captured. */
  prepare(intent: Intent): Prepared {
    const { kind, args } = intent;
    const beside = intent.learn?.(this.values.secrets);
    const encoded = this.values.args(args, intent.name);
    const isHeld = this.#defersExecutors && (kind === 'call' || kind === 'stream');
    const held = isHeld ? holdArgs(args, encoded.json, this.values.codecs) : () => args;
    const placeholder = beside ?? encoded.placeholder;
    return { intent, args: encoded, held, placeholder, parent: this.run.parentage.current };
  }

  /** Journals a crossing, or opens `earlier` again, and starts its executor. */
  launch({ intent, args, held, parent }: Prepared, earlier?: Crossing): Results {
    if (!this.run.admits(parent)) return SILENCE;
    const journal = this.#journal;
    const issued = earlier
      ? journal.reissue(earlier)
      : journal.issue(intent, args, parent?.issued.seq);
    const crossing = new LiveCrossing(this.run, intent, issued, parent);
    crossing.wasSuspended = earlier?.outcome === 'suspended';
    this.run.running.add(crossing);
    if (intent.pure || covers(this.#grants, intent)) {
      void crossing.execute(held, earlier ? journal.elapsedMs(earlier.atMs) : 0);
    } else {
      crossing.end('denied', { error: new CapabilityDenied(intent.capability, intent.name) });
    }
    return crossing;
  }

  read(name: string, produce: () => unknown): unknown {
    const parent = this.run.parentage.current;
    const value = produce();
    if (this.run.admits(parent)) {
      const intent = { kind: 'read', capability: HOST_CAPABILITY, name } as const;
      const issued = this.#journal.issue(intent, NO_ARGS, parent?.issued.seq);
      this.#journal.settle(issued, 'ok', transcribeValue(value, this.values));
    }
    return value;
  }

  end(status: 'completed' | 'failed', value: unknown): Promise<FinishedRun> {
    return this.run.end(status, value);
  }
}

function headerOf(options: RecordOptions, values: ValueCodec): TraceHeader {
  const { runner, version, subject = null, grants, keepArgs = false } = options;
  const input = values.exact(options.input);
  return {
    v: TRACE_VERSION,
    runId: crypto.randomUUID(),
    startedAt: new Date().toISOString(),
    runner,
    ...(version !== undefined && { version }),
    subject: values.args(subject).json,
    grants: [...new Set(grants)].sort(),
    keepArgs,
    input,
    inputDigest: digest(input),
  };
}
