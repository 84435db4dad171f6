import { AsyncLocalStorage } from '../host/platform.js';

/** An executor in progress. Hosts nest when one's executor runs another, so these form a chain. */
interface Frame {
  readonly owner: object;
  readonly crossing: unknown;
  readonly outer: Frame | undefined;
}

// One for the process: in Node each further instance slows every `await`.
const storage = /* @__PURE__ */ (() => AsyncLocalStorage && new AsyncLocalStorage<Frame>())();

/** The executor that is on the call stack. Without AsyncLocalStorage, no other can be known. */
let synchronousFrame: Frame | undefined;

const currentFrame = (): Frame | undefined => synchronousFrame ?? storage?.getStore();

/** Tells which of one host's executors, if any, the running code descends from. */
export class Parentage<Crossing> {
  get current(): Crossing | undefined {
    let frame = currentFrame();
    while (frame && frame.owner !== this) frame = frame.outer;
    return frame?.crossing as Crossing | undefined;
  }

  /**
   * Gives the function that runs code as part of `crossing`'s executor. A leaf is not followed past
   * an `await`, since on Node 20 the first use of the storage slows every promise in the process.
   */
  enter(crossing: Crossing, isLeaf = false): <Value>(run: () => Value) => Value {
    const frame = { owner: this, crossing, outer: currentFrame() };
    return (run) => {
      const before = synchronousFrame;
      synchronousFrame = frame;
      try {
        return storage && !isLeaf ? storage.run(frame, run) : run();
      } finally {
        synchronousFrame = before;
      }
    };
  }
}
