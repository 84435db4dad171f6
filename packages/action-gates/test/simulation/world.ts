import { extendChain, GENESIS } from '../../src/journal/chain.js';

/** Virtual time. Whatever a step sets off runs to rest before the next step. */
export class World {
  now = 0;
  #steps = [];
  #seed;

  constructor(seed) {
    this.#seed = seed;
  }

  /** A number in [0, 1), from a counter put through an integer hash. */
  random() {
    let x = (this.#seed = (this.#seed + 0x9e3779b9) | 0);
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return ((x ^ (x >>> 15)) >>> 0) / 2 ** 32;
  }
  chance = (probability) => this.random() < probability;
  upTo = (limit) => Math.floor(this.random() * limit);
  pick = (choices) => choices[this.upTo(choices.length)];

  after(delayMs, run) {
    const at = this.now + Math.ceil(delayMs);
    this.#steps.splice(this.#steps.findLastIndex((step) => step.at <= at) + 1, 0, { at, run });
  }

  async run() {
    for (;;) {
      await new Promise(setImmediate);
      const step = this.#steps.shift();
      if (!step) return;
      this.now = step.at;
      step.run();
    }
  }
}

/** A process, which may crash or freeze whenever something is about to reach it. */
export class Worker {
  isDead = false;
  frozenUntil = 0;
  cutOffUntil = 0;
  lostCalls = 0;

  constructor(world, faultRate) {
    Object.assign(this, { world, faultRate });
  }

  elapsedMs = () => this.world.now;

  schedule = (delayMs, callback) => {
    const { world } = this;
    let isCancelled = false;
    const deliver = () => {
      if (isCancelled || this.isDead) return;
      if (world.chance(this.faultRate / 4)) return void (this.isDead = true);
      if (world.chance(this.faultRate)) this.frozenUntil = world.now + world.upTo(400);
      if (this.frozenUntil > world.now) world.after(this.frozenUntil - world.now, deliver);
      else callback();
    };
    world.after(delayMs, deliver);
    return () => (isCancelled = true);
  };

  sleep = (delayMs) => new Promise((resolve) => this.schedule(delayMs, resolve));

  /** A service over a network on which a request or its reply can be lost, or all for a while. */
  connect(service) {
    const { world, faultRate } = this;
    const call = async (method, args) => {
      await new Promise((resolve) => world.after(world.upTo(4), resolve));
      if (world.chance(faultRate / 4)) this.cutOffUntil = world.now + world.upTo(300);
      let fault = world.chance(faultRate) ? world.pick(['request', 'reply']) : undefined;
      if (world.now < this.cutOffUntil) fault = 'request';
      const reply = fault === 'request' ? undefined : method(...args);
      await this.sleep(world.upTo(4));
      if (!fault) return reply;
      this.lostCalls++;
      throw new Error(`lost ${fault}`);
    };
    return Object.fromEntries(
      Object.entries(service).map(([name, method]) => [name, (...args) => call(method, args)]),
    );
  }
}

/** The hot path of a journal, on virtual time. `onCommit` sees each change that is applied. */
export function database(world, onCommit) {
  const [rows, halts, chain] = [new Map(), [], []];
  const port = {
    read: (ids) => ({
      operations: ids.flatMap((id) => rows.get(id) ?? []),
      halt: halts.at(-1),
      nowMs: world.now,
    }),
    commit({ operation, events, checkpoint, haltSequence = halts.length }) {
      const before = rows.get(operation.id);
      if (operation.revision !== (before?.revision ?? 0) + 1) return 'conflict';
      if (haltSequence !== halts.length) return 'conflict';
      rows.set(operation.id, { ...operation, position: 1, writtenAtMs: world.now });
      const text = checkpoint?.text;
      if (text) chain.push({ ...extendChain(chain.at(-1) ?? GENESIS, text), text });
      onCommit(
        events.map((event) => JSON.parse(event.text)),
        before,
      );
      return 'committed';
    },
    appendHalt(entry) {
      if (entry.sequence !== halts.length + 1) return 'conflict';
      halts.push(entry);
      return 'committed';
    },
    halts: () => [...halts],
    checkpoints: (_workflow, after, limit) => chain.slice(after, after + limit),
  };
  return { port, rows, halts, chain };
}
