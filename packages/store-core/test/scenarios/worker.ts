import { setTimeout as sleep } from 'node:timers/promises';
import { ActionError, createAgent } from '@counterfoil/action-gates';
import { loadTrace, RunHost } from '@counterfoil/receipts';
import { GRANTS, program, RETRYABLE } from './program.js';
import { change, range } from './samples.js';

const die = () => process.kill(process.pid, 'SIGKILL');

async function ask(payee, path, query) {
  const response = await fetch(`${payee}/${path}?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(`The payee answered ${response.status}.`);
  return response.json();
}

function payer(store, { payee, reconcile = true, dieAfterEffect = false, leaseMs = 30_000 }) {
  const lookup = ({ operationId, attempt }) => ask(payee, 'lookup', { id: operationId, attempt });
  const session = createAgent({
    journal: store.journal,
    approve: () => true,
    reconcilers: reconcile ? { pay: lookup } : {},
    leaseMs,
    settleMs: 20,
  }).session('payouts');
  return (id, input = { cents: 100 }) =>
    session.action({
      operationId: id,
      operationType: 'pay',
      input,
      async run(_, { attempt }) {
        const result = await ask(payee, 'pay', { id, attempt });
        if (dieAfterEffect) die();
        return { result };
      },
    });
}

async function runToEnd(host, diary, point?) {
  const output = await Promise.race([program(host, diary, point), host.halted]);
  await host.finish(output);
  return output;
}

let loaded;

const commands = {
  /** Besides the program's own points, there is one on each side of every write to the store. */
  record({ traces }, { runner, diary, dieAt }) {
    let count = 0;
    const point = (name?) => [++count, name].includes(dieAt) && die();
    const between = (write) => (input) => (point(), write(input).finally(point));
    const store = { ...traces, create: between(traces.create), append: between(traces.append) };
    return runToEnd(new RunHost({ mode: 'record', runner, grants: GRANTS, store }), diary, point);
  },

  load: async ({ traces }, { runId }) => void (loaded = await loadTrace(traces, runId)),

  resume: ({ traces: store }, { diary }) =>
    runToEnd(new RunHost({ mode: 'resume', trace: loaded, store, retryable: RETRYABLE }), diary),

  pay: (store, { id, input, ...options }) => payer(store, options)(id, input),

  /** Each call has an agent of its own. */
  payAtOnce: (store, { id, calls, ...options }) =>
    Promise.all(range(calls).map(() => payer(store, options)(id))),

  /** Goes on through every refusal until each of `ids` is confirmed. */
  async payAll(store, { ids, lanes, ...options }) {
    const pay = payer(store, options);
    const lane = async () => {
      for (let id; (id = ids.shift()) !== undefined;) {
        await pay(id).catch((error) => {
          if (!(error instanceof ActionError)) throw error;
          ids.push(id);
          return sleep(50);
        });
      }
    };
    await Promise.all(range(lanes).map(lane));
  },

  commit: (store, { changes }) => Promise.all(changes.map((each) => store.journal.commit(each))),

  close: (store) => store.close(),

  holdsProcess: async () =>
    process.getActiveResourcesInfo().filter((kind) => /TCP|Time/.test(kind)),

  /** Commits guarded changes, many at once, until one is refused. */
  async claimUntilHalted(store, { name }) {
    let count = 0;
    const claim = () => store.journal.commit({ ...change(`${name}${count++}`), haltSequence: 0 });
    const lane = async () => {
      while ((await claim()) === 'committed');
    };
    await Promise.all(range(8).map(lane));
  },
};

export function work(open) {
  let store;
  process.on('message', ({ command, input }) => {
    store ??= open(process.env.STORE_LOCATION, { timeoutMs: input.timeoutMs });
    commands[command](store, input).then(
      (value) => process.send({ value: value ?? null }),
      ({ code, message, cause }) => process.send({ error: { code, message, cause: cause?.code } }),
    );
  });
  process.send('ready');
}
