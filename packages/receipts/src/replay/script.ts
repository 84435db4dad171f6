import type { Codec, CounterfoilError } from '@counterfoil/canonical-json';
import { RunSuspended, type ReplayDivergence } from '../errors.js';
import { HOST_CAPABILITY, type EngineContext, type Intent, type Result } from '../host/engine.js';
import { rejectLater } from '../host/macrotask.js';
import { realTimer } from '../host/platform.js';
import { Restorer, type DeclaredSecrets } from '../secrets/declared.js';
import { Secrets } from '../secrets/secrets.js';
import { isFinished } from '../trace/check-trace.js';
import type { Crossing, Trace } from '../trace/trace.js';
import { ValueCodec } from '../values/value-codec.js';
import { earlyCall, overRead, underConsumed, unexpectedCall, type Ending } from './divergences.js';
import { Expectations, isSameCall, type Asked } from './expectations.js';
import { Player, type PlayerOwner } from './player.js';
import { recordedResults, unplayable, type Reviver } from './recorded-results.js';

/** What a script serves, and how. */
export interface ScriptOptions {
  readonly trace: Trace;
  readonly deliveries: readonly number[];
  readonly codecs?: readonly Codec[] | undefined;
  readonly secrets?: DeclaredSecrets | undefined;
  readonly stallMs?: number | undefined;
  /** Called whenever the script has nothing left to expect or to deliver. */
  readonly onExhausted: () => void;
}

const STALL_MS = 2000;
const MAX_RECORDED_WAIT_MS = 60_000;

/**
 * Serves a trace to a program. It matches calls to recorded crossings, and releases each result
 * once every crossing that was recorded before it has been issued.
 */
export class Script implements PlayerOwner {
  readonly reviver: Reviver;
  /** Those that the program waits on. */
  readonly waiting = new Set<Player>();

  readonly #options: ScriptOptions;
  readonly #context: EngineContext;
  readonly #expected: Expectations;
  readonly #players = new Map<number, Player>();
  readonly #stallMs: number;
  /** Others who wait on the script, by the divergence to report for them if it stalls. */
  readonly #watchers = new Set<{ readonly blame: (() => ReplayDivergence) | undefined }>();
  #delivered = 0;
  #ending: Ending | undefined;
  #stopStallTimer: (() => void) | undefined;
  #isClosed = false;

  constructor(options: ScriptOptions, context: EngineContext) {
    const { trace } = options;
    this.#options = options;
    this.#context = context;
    this.reviver = {
      values: new ValueCodec(new Secrets('forgetful'), options.codecs),
      restorer: new Restorer(options.secrets),
    };
    this.#expected = new Expectations(
      trace.calls.filter(({ parent }) => parent === undefined),
      trace.calls,
    );
    const recordedMs = Math.max(trace.ms, trace.calls.at(-1)?.atMs ?? 0);
    this.#stallMs = options.stallMs ?? STALL_MS + Math.min(recordedMs, MAX_RECORDED_WAIT_MS);
    context.turns.onIdle = () => this.advance();
    context.halt.listen((error) => this.#reject(error));
  }

  get isExhausted(): boolean {
    return !this.#expected.first && this.#delivered === this.#options.deliveries.length;
  }

  /** Throws if the arguments cannot be captured. */
  ask({ kind, capability, name, args }: Pick<Intent, keyof Asked>): Asked {
    return { kind, capability, name, args: this.reviver.values.args(args, name).json };
  }

  askRead(name: string): Asked {
    return { kind: 'read', capability: HOST_CAPABILITY, name, args: null };
  }

  /** The recorded crossing that the program has just issued, if there is one. */
  match(asked: Asked): Crossing | undefined {
    const crossing = this.#expected.take(asked);
    if (!crossing) return undefined;
    if (crossing.inTurn && this.#isEarly(crossing.after)) {
      throw this.#context.halt.raise(
        earlyCall(this.#options.trace, crossing, this.#expected.first),
      );
    }
    this.#clearStallTimer();
    return crossing;
  }

  /** The crossing that an unmatched call most likely stands in for, if one of its name is due. */
  dueLike(asked: Asked): Crossing | undefined {
    for (const crossing of this.#expected) {
      if (crossing.after > this.#delivered) break;
      if (isSameCall(crossing, asked)) return crossing;
    }
    return undefined;
  }

  mismatch(asked: Asked, expected = this.dueLike(asked) ?? this.#expected.first): ReplayDivergence {
    return unexpectedCall(this.#options.trace, expected, asked, this.#options.secrets);
  }

  play(crossing: Crossing, intent: Intent): Player {
    const player = new Player(this, crossing, intent);
    this.#players.set(crossing.seq, player);
    this.advance();
    return player;
  }

  /** The value of a matched `now`, `random` or `uuid`. */
  valueOf(crossing: Crossing): unknown {
    const [result] = this.resultsOf(crossing);
    if (!result || 'error' in result) throw this.#context.halt.raise(unplayable(crossing));
    this.advance();
    return result.value;
  }

  resultsOf(crossing: Crossing): Result[] {
    try {
      return recordedResults(crossing, this.reviver);
    } catch (error) {
      // The program must not mistake this for the call's own error, and go on.
      throw this.#context.halt.raise(error as CounterfoilError);
    }
  }

  /** Counts someone as waiting on the script, until the function that this gives is called. */
  watch(blame?: () => ReplayDivergence): () => void {
    const watcher = { blame };
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** The program has ended. Calls from its timers may still come; calls from past turns cannot. */
  expectEnd(cause: unknown): void {
    const { trace, deliveries } = this.#options;
    this.#ending = { cause, secrets: this.#options.secrets };
    const skipped = this.#due() ?? trace.calls[deliveries[this.#delivered] ?? -1];
    if (skipped && trace.endsInTurn && this.#isEarly(deliveries.length)) {
      const problem = skipped === this.#due() ? 'ended without making' : 'did not wait for';
      this.#context.halt.raise(underConsumed(trace, skipped, problem, this.#ending));
    }
    this.advance();
  }

  close(): void {
    this.#isClosed = true;
    this.#clearStallTimer();
    for (const player of this.waiting) player.stopWaiting();
  }

  onWanted(player: Player): void {
    const { error } = this.#context.halt;
    if (error instanceof RunSuspended) return;
    if (error) rejectLater(error).catch(() => player.reader?.({ error }));
    else if (player.reader) this.waiting.add(player);
    this.advance();
  }

  onCancelled(player: Player): void {
    this.waiting.delete(player);
    this.advance();
  }

  /** Does the next thing that can be done: delivers, diverges, or starts to wait. */
  advance(): void {
    if (this.#isClosed) return;
    try {
      if (this.isExhausted) this.#options.onExhausted();
      if (!this.#context.turns.isBusy) this.#step();
    } catch (error) {
      this.#context.halt.raise(error as CounterfoilError);
    }
  }

  #step(): void {
    const { trace, deliveries } = this.#options;
    const missing = this.#due();
    if (missing?.inTurn && this.#ending) {
      throw underConsumed(trace, missing, 'ended without making', this.#ending);
    }
    const player = missing ? undefined : this.#players.get(deliveries[this.#delivered] ?? -1);
    if (player?.isCancelled) throw underConsumed(trace, player.crossing, 'stopped early in');
    if (player?.reader) {
      this.#clearStallTimer();
      if (!player.peek()) throw unplayable(player.crossing);
      if (!player.awaitsAbort(this.#stallMs)) this.#context.turns.push(() => this.#deliver(player));
    } else if (this.#isClosed || (this.waiting.size + this.#watchers.size === 0 && !this.#ending)) {
      this.#clearStallTimer();
    } else {
      this.#stopStallTimer ??= realTimer(this.#stallMs, () => this.#stall());
    }
  }

  #deliver(player: Player): boolean {
    if (this.#isClosed || !player.give()) return false;
    this.waiting.delete(player);
    this.#delivered++;
    this.advance();
    return true;
  }

  /**
   * Whether the program has changed, if it now does what it once did in the turn of result number
   * `after`. Only a timer of its own can bring that forward, and timers do not fire in a turn.
   */
  #isEarly(after: number): boolean {
    return after > this.#delivered && (this.#context.turns.inTurn || this.#delivered === 0);
  }

  /** The earliest crossing that should have been issued by now. */
  #due(): Crossing | undefined {
    const { first } = this.#expected;
    return first && first.after <= this.#delivered ? first : undefined;
  }

  #stall(): void {
    this.#stopStallTimer = undefined;
    const divergence = this.#blame();
    if (divergence) this.#context.halt.raise(divergence);
  }

  #blame(): ReplayDivergence | undefined {
    const { trace, deliveries } = this.#options;
    for (const { blame } of this.#watchers) if (blame) return blame();
    const missing = this.#due();
    if (missing) return underConsumed(trace, missing, 'stalled without making', this.#ending);
    const unread = trace.calls[deliveries[this.#delivered] ?? -1];
    if (unread) return underConsumed(trace, unread, 'stalled without reading', this.#ending);
    for (const player of this.waiting) {
      // A resume delivers what is left itself.
      if (!isFinished(trace) && player.peek()) continue;
      const { crossing } = player;
      if (crossing.outcome !== 'pending') return overRead(trace, crossing);
      return underConsumed(trace, crossing, 'stalled on the unfinished');
    }
    return undefined;
  }

  #clearStallTimer(): void {
    this.#stopStallTimer?.();
    this.#stopStallTimer = undefined;
  }

  #reject(error: CounterfoilError): void {
    this.close();
    // A program that has ended awaits no call, so a rejection would go unhandled.
    if (error instanceof RunSuspended || this.#ending) return;
    for (const { reader } of this.waiting) reader?.({ error });
  }
}
