import { AsyncLocalStorage } from '../host/platform.js';

/** An executor in progress. Hosts nest when one's executor runs another, so these form a chain. */
interface Frame {
  readonly owner: object;
  readonly crossing: unknown;
  readonly outer: Frame | undefined;
}

// One for the process: in Node each further instance slows every `await`.
const storage = /* @__PURE__ */ (() => AsyncLocalStorage && new AsyncLocalStorage<Frame>())();

/** Without AsyncLocalStorage, an executor can only be followed to its first `await`. */
let synchronousFrame: Frame | undefined;

/** Tells which of one host's executors, if any, the running code descends from. */
export class Parentage<Crossing> {
  get current(): Crossing | undefined {
    let frame = storage?.getStore() ?? synchronousFrame;
    while (frame && frame.owner !== this) frame = frame.outer;
    return frame?.crossing as Crossing | undefined;
  }

  /** Gives the function that runs code as part of `crossing`'s executor. */
  enter(crossing: Crossing): <Value>(run: () => Value) => Value {
    const frame = { owner: this, crossing, outer: storage?.getStore() ?? synchronousFrame };
    return (run) => {
      if (storage) return storage.run(frame, run);
      const before = synchronousFrame;
      synchronousFrame = frame;
      try {
        return run();
      } finally {
        synchronousFrame = before;
      }
    };
  }
}
