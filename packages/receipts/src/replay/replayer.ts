import {
  runFinished,
  type Engine,
  type EngineContext,
  type Intent,
  type Results,
} from '../host/engine.js';
import type { Halt } from '../host/halt.js';
import type { ReplayOptions } from '../host/options.js';
import { assertFinished, assertWhole, checkTrace } from '../trace/check-trace.js';
import type { Crossing, FinishedRun, Trace } from '../trace/trace.js';
import { outputMismatch } from './divergences.js';
import type { Asked } from './expectations.js';
import { Script } from './script.js';

/** Holds a program to a finished trace. It never touches an executor. */
export class Replayer implements Engine {
  readonly #trace: Trace;
  readonly #halt: Halt;
  readonly #script: Script;
  /** Set once the program has ended. */
  #onExhausted: (() => void) | undefined;

  constructor({ trace, codecs, stallMs }: ReplayOptions, context: EngineContext) {
    checkTrace(trace);
    assertFinished(trace);
    assertWhole(trace);
    this.#trace = trace;
    this.#halt = context.halt;
    const onExhausted = (): void => this.#onExhausted?.();
    this.#script = new Script(
      { trace, deliveries: trace.deliveries, codecs, stallMs, onExhausted },
      context,
    );
  }

  open(intent: Intent): Results {
    this.#halt.assertRunning();
    return this.#script.play(this.#match(this.#script.ask(intent)), intent);
  }

  read(name: string): unknown {
    this.#halt.assertRunning();
    return this.#script.valueOf(this.#match(this.#script.askRead(name)));
  }

  async end(status: 'completed' | 'failed', value: unknown): Promise<FinishedRun> {
    this.#halt.assertRunning();
    if (this.#onExhausted) throw runFinished();
    const trace = this.#trace;
    const output = this.#script.reviver.values.output(value);
    const cause = status === 'failed' ? value : undefined;
    const exhausted = new Promise<void>((resolve) => (this.#onExhausted = resolve));
    this.#script.expectEnd(cause);
    await Promise.race([exhausted, this.#halt.done]);
    this.#script.close();
    this.#halt.assertRunning();
    const mismatch = outputMismatch(trace, status, output, cause);
    if (mismatch) throw this.#halt.raise(mismatch);
    return { trace, fingerprint: trace.fingerprint };
  }

  #match(asked: Asked): Crossing {
    const crossing = this.#script.match(asked);
    if (crossing) return crossing;
    // The recording refused such a call too, and so has no trace of it.
    if (this.#onExhausted) throw runFinished();
    throw this.#halt.raise(this.#script.mismatch(asked));
  }
}
