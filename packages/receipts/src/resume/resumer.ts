import type { CounterfoilError } from '@counterfoil/canonical-json';
import { ResumeRefused } from '../errors.js';
import {
  awaitResult,
  deferred,
  SILENCE,
  type Engine,
  type EngineContext,
  type Intent,
  type Results,
} from '../host/engine.js';
import { rejectLater } from '../host/macrotask.js';
import { invalidOption, type ResumeOptions } from '../host/options.js';
import { Recorder, type Prepared } from '../record/recorder.js';
import { overRead } from '../replay/divergences.js';
import { Expectations, isSameCall, type Asked } from '../replay/expectations.js';
import type { Player } from '../replay/player.js';
import { Script } from '../replay/script.js';
import { sitesIn } from '../secrets/sites.js';
import { assertWhole, checkTrace, isFinished } from '../trace/check-trace.js';
import type { Crossing, FinishedRun, Trace } from '../trace/trace.js';
import {
  assertResumable,
  childrenToServe,
  deliveriesToServe,
  isOpen,
  isRetryable,
  receivedIn,
} from './resume-plan.js';

/**
 * Serves an unfinished trace, then hands the run to a recorder. Nothing is executed or written
 * until the program has done again all that was recorded, so a refusal up to then changes nothing.
 */
export class Resumer implements Engine {
  readonly recorder: Recorder;
  readonly #trace: Trace;
  readonly #context: EngineContext;
  readonly #script: Script;
  readonly #retryable: ReadonlySet<string>;
  readonly #children = new Map<number, Expectations>();
  readonly #queued = new Set<Player>();
  /** What waits for the script's end. */
  readonly #held: (() => void)[] = [];
  #hasReserved = false;

  constructor(options: ResumeOptions, context: EngineContext) {
    const { trace, codecs, secrets, stallMs } = options;
    checkTrace(trace);
    assertWhole(trace);
    if (isFinished(trace)) throw new ResumeRefused('already-finished', `it has ${trace.status}`);
    if (options.store && trace.revision === undefined) {
      throw invalidOption('To resume into a `store`, get the trace from `loadTrace`');
    }
    this.#trace = trace;
    this.#context = context;
    this.#retryable = new Set(options.retryable);
    const deliveries = deliveriesToServe(trace);
    const onExhausted = (): void => this.#goLive();
    this.#script = new Script(
      { trace, deliveries, codecs, secrets, stallMs, onExhausted },
      context,
    );
    for (const [seq, children] of childrenToServe(trace)) {
      this.#children.set(seq, new Expectations(children, trace.calls));
    }
    for (const crossing of trace.calls) {
      if (crossing.parent !== undefined && !this.#children.has(crossing.parent)) continue;
      assertResumable(crossing, this.#retryable, this.#script.reviver);
    }
    this.recorder = new Recorder(options, context);
    context.halt.listen(() => this.#release());
  }

  open(intent: Intent): Results {
    if (!this.recorder.run.admits(this.recorder.run.parentage.current)) return SILENCE;
    if (this.#script.isExhausted) this.#reservePlaceholders();
    // Even a served call shows the recorder secrets that it must mask from here on.
    const prepared = this.recorder.prepare(intent);
    if (prepared.parent) return this.#openChild(prepared, prepared.parent.issued.seq);
    const script = this.#script;
    if (script.isExhausted) return this.#launch(prepared);
    const asked = script.ask(intent);
    const crossing = script.match(asked);
    if (crossing && !isOpen(crossing)) return script.play(crossing, intent);
    // A call from a timer may be one that the earlier process never reached.
    if (!crossing && (this.#context.turns.inTurn || script.dueLike(asked))) {
      throw this.#refuse(script.mismatch(asked));
    }
    this.#assertSendable(prepared, crossing);
    const live = this.#whenLive(
      () => this.recorder.launch(prepared, crossing),
      crossing ? undefined : asked,
    );
    return deferred(live);
  }

  read(name: string, produce: () => unknown): unknown {
    const { run } = this.recorder;
    const parent = run.parentage.current;
    const script = this.#script;
    if (!run.admits(parent) || (!parent && script.isExhausted))
      return this.recorder.read(name, produce);
    const asked = script.askRead(name);
    const crossing = parent
      ? this.#children.get(parent.issued.seq)?.take(asked)
      : script.match(asked);
    if (crossing) return script.valueOf(crossing);
    if (parent) return this.recorder.read(name, produce);
    throw this.#refuse(script.mismatch(asked));
  }

  async end(status: 'completed' | 'failed', value: unknown): Promise<FinishedRun> {
    if (!this.#script.isExhausted) {
      const live = this.#whenLive(() => undefined);
      this.#script.expectEnd(status === 'failed' ? value : undefined);
      await live;
    }
    this.#script.close();
    return this.recorder.end(status, value);
  }

  #whenLive<Value>(then: () => Value, unmatched?: Asked): Promise<Value> {
    const script = this.#script;
    return new Promise((resolve, reject) => {
      const unwatch = script.watch(unmatched && (() => script.mismatch(unmatched)));
      this.#held.push(() => {
        unwatch();
        try {
          resolve(then());
        } catch (error) {
          reject(error);
        }
      });
      if (this.#context.halt.error) this.#release();
      script.advance();
    });
  }

  /** Not sooner: a secret that the program shows again must get the placeholder that it had. */
  #reservePlaceholders(): void {
    if (this.#hasReserved) return;
    this.#hasReserved = true;
    for (const { placeholder } of sitesIn(receivedIn(this.#trace))) {
      this.recorder.values.secrets.reserve(placeholder);
    }
  }

  #goLive(): void {
    this.#reservePlaceholders();
    this.#release();
    // These had finished, but the earlier process stopped before the program had all their results.
    for (const player of this.#script.waiting) {
      if (!player.peek() || this.#queued.has(player)) continue;
      this.#queued.add(player);
      this.recorder.run.deliverInTurn(player.crossing.seq, () => {
        this.#queued.delete(player);
        this.#script.waiting.delete(player);
        return player.give();
      });
    }
  }

  #refuse(error: CounterfoilError): CounterfoilError {
    this.recorder.run.withdrawCallers();
    return this.#context.halt.raise(error);
  }

  #release(): void {
    for (const release of this.#held.splice(0)) release();
  }

  #launch(prepared: Prepared, earlier?: Crossing): Results {
    this.#assertSendable(prepared, earlier);
    return this.recorder.launch(prepared, earlier);
  }

  #assertSendable({ placeholder, intent }: Prepared, earlier?: Crossing): void {
    if (placeholder === undefined) return;
    const problem = `${intent.capability}.${intent.name} would be sent ${placeholder}; give its value in \`secrets\``;
    throw this.#refuse(new ResumeRefused('secret-missing', problem, earlier?.seq));
  }

  /** An executor that runs again gets what its finished children gave, and repeats none of them. */
  #openChild(prepared: Prepared, parent: number): Results {
    const earlier = this.#children.get(parent);
    if (!earlier?.first) return this.#launch(prepared);
    const asked = this.#script.ask(prepared.intent);
    const crossing = earlier.take(asked);
    if (crossing)
      return isOpen(crossing) ? this.#launch(prepared, crossing) : this.#serve(crossing);
    const changed = [...earlier].find((other) => isSameCall(other, asked));
    if (!changed || (changed.outcome !== 'suspended' && isRetryable(changed, this.#retryable))) {
      return this.#launch(prepared);
    }
    throw this.#refuse(this.#script.mismatch(asked, changed));
  }

  #serve(child: Crossing): Results {
    const results = this.#script.resultsOf(child).values();
    return {
      next: () => {
        const { value: result } = results.next();
        if (result) return awaitResult((reader) => reader(result));
        return rejectLater(this.#refuse(overRead(this.#trace, child)));
      },
    };
  }
}
