import { delay, seeded } from './runs.js';

/** A random tree of calls and of the ways to run them together. */
export function randomProgram(seed) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const grow = (depth) => {
    const roll = random();
    if (depth > 0 && (depth > 3 || roll < 0.42)) {
      const type = [
        'call',
        'call',
        'call',
        'call',
        'call',
        'call',
        'stream',
        'read',
        'sleep',
        'parent',
      ][below(10)];
      return {
        type,
        name: 'abc'[below(3)],
        arg: below(3),
        fails: random() < 0.15,
        stops: random() < 0.3,
        hops: below(4),
      };
    }
    const type = ['seq', 'seq', 'seq', 'all', 'all', 'race', 'any', 'allSettled', 'pool'][below(9)];
    return { type, parts: Array.from({ length: 2 + below(2) }, () => grow(depth + 1)) };
  };
  return grow(0);
}

/** Its executors settle after a seeded mix of microtasks, macrotasks and timers. */
export async function runProgram(host, program, timingSeed) {
  const random = seeded(timingSeed);
  const seen = [];
  let serial = 0;
  let isOver = false;
  const latency = async () => {
    const roll = random();
    if (roll < 0.04) await delay(1);
    else
      for (let hop = roll * 8; hop >= 1; hop--)
        await (roll < 0.4 ? null : new Promise(setImmediate));
  };
  const execute = (node) => async () => {
    await latency();
    if (node.fails) throw new Error(`failed ${serial++}`);
    return serial++;
  };
  const leaves = {
    call: (node, args) => host.call('db', node.name, args, execute(node)),
    parent: (node, args) =>
      host.call('api', node.name, args, () => host.call('db', 'child', {}, execute(node))),
    read: () => host.random(),
    sleep: () => host.sleep(0),
    async stream(node, args) {
      const chunks = host.stream('model', node.name, args, async function* () {
        for (let index = 0; index < 3; index++)
          yield await execute({ fails: node.fails && index === 2 })();
      });
      for await (const chunk of chunks) {
        seen.push(chunk);
        if (node.stops) break;
      }
    },
  };
  const run = async (node, carried) => {
    if (isOver) return undefined;
    if (!node.parts) {
      // A third of the calls depend on an earlier result; the rest often repeat one another.
      const value = await leaves[node.type](node, {
        arg: node.arg,
        carried: node.arg === 0 ? carried : null,
      });
      for (let hop = 0; hop < node.hops; hop++) await null;
      seen.push(value);
      return value;
    }
    const attempt = (part, value) => run(part, value).catch((error) => error.message);
    if (node.type === 'seq') {
      for (const part of node.parts) carried = await attempt(part, carried);
      return carried;
    }
    if (node.type === 'pool') {
      const queue = [...node.parts];
      const work = async () => {
        while (queue.length > 0) seen.push(await attempt(queue.shift(), carried));
      };
      return Promise.all([work(), work()]).then(() => seen.length);
    }
    await Promise[node.type](node.parts.map((part) => run(part, carried)));
    return seen.length;
  };
  await run(program, null).catch(() => {});
  isOver = true;
  return [...seen];
}

const step = (name, arg = 1) => ({ type: 'call', name, arg, hops: 0 });

/**
 * A program with two marked calls in sequence, somewhere inside it, and four changes to those
 * calls. The marks let a test tell whether the recording got that far.
 */
export function randomMutants(seed) {
  const random = seeded(~seed);
  const withSteps = (...steps) => {
    const program = randomProgram(seed);
    const groups = [];
    (function visit(node) {
      if (node.parts) groups.push(node);
      node.parts?.forEach(visit);
    })(program);
    const { parts } = groups[Math.floor(place * groups.length)];
    parts.splice(Math.floor(slot * parts.length), 0, { type: 'seq', parts: steps });
    return program;
  };
  const [place, slot] = [random(), random()];
  const [first, second] = [step('first'), step('second')];
  return {
    original: withSteps(first, second),
    mutants: {
      added: withSteps(first, step('extra'), second),
      dropped: withSteps(first),
      changed: withSteps(first, step('second', 2)),
      reordered: withSteps(second, first),
    },
  };
}
