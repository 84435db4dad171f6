import { expect, test } from 'vitest';
import { loadTrace, memoryTraceStore, ReplayDivergence } from '../src/index.js';
import { randomMutants, randomProgram, runProgram } from './support/random-programs.js';
import { delay, failure, record, recorder, replay, resume, seeded, drive } from './support/runs.js';

const PROGRAMS = process.env.SOAK ? 10_000 : 200;
const AT_ONCE = 20;

async function forSeeds(count, check) {
  for (let first = 0; first < count; first += AT_ONCE) {
    await Promise.all(
      Array.from({ length: AT_ONCE }, (_, index) =>
        check(first + index).catch((cause) =>
          Promise.reject(new Error(`Seed ${first + index} failed.`, { cause })),
        ),
      ),
    );
  }
}

test(
  'random concurrent programs replay to the same results, in the same order',
  () =>
    forSeeds(PROGRAMS, async (seed) => {
      const program = (host) => runProgram(host, randomProgram(seed), seed);
      const { trace, output } = await record(program);
      expect((await replay(trace, program, { stallMs: 60_000 })).output).toEqual(output);
    }),
  900_000,
);

test('branches that wait on timers of their own replay, though the timers differ', () =>
  forSeeds(PROGRAMS / 5, async (seed) => {
    const program = (timingSeed) => (host) => {
      const [shape, timing] = [seeded(seed), seeded(timingSeed)];
      const plans = Array.from({ length: 4 }, () => Array.from({ length: 4 }, () => shape() < 0.4));
      return Promise.all(
        plans.map(async (waits, branch) => {
          let value = 0;
          for (const hasWait of waits) {
            if (hasWait) await delay(timing() * 4);
            value = await host.call('db', 'step', { branch, value }, () =>
              delay(timing() * 3, timing()),
            );
          }
          return value;
        }),
      );
    };
    const { trace, output } = await record(program(seed));
    expect((await replay(trace, program(~seed), { stallMs: 60_000 })).output).toEqual(output);
  }));

test('a call that is added, dropped, changed or reordered is always caught', async () => {
  let caught = 0;
  await forSeeds(PROGRAMS / 2, async (seed) => {
    const { original, mutants } = randomMutants(seed);
    const { trace } = await record((host) => runProgram(host, original, seed));
    if (!trace.calls.some(({ name }) => name === 'second')) return;
    await replay(trace, (host) => runProgram(host, original, seed), { stallMs: 60_000 });
    for (const mutant of Object.values(mutants)) {
      const error = await failure(
        replay(trace, (host) => runProgram(host, mutant, seed), { stallMs: 20 }),
      );
      expect(error).toBeInstanceOf(ReplayDivergence);
      caught++;
    }
  });
  expect(caught).toBeGreaterThan(PROGRAMS / 2);
  if (process.env.SOAK) console.log(`${caught} mutants caught`);
}, 900_000);

test('a random program that loses its store at a random write resumes, and then replays', async () => {
  let resumed = 0;
  await forSeeds(PROGRAMS / 2, async (seed) => {
    const program = (host) => runProgram(host, randomProgram(seed), seed);
    const store = memoryTraceStore();
    let writesLeft = Math.floor(seeded(seed)() * 12);
    const append = (write) =>
      writesLeft-- > 0 ? store.append(write) : Promise.reject(new Error('down'));
    const host = recorder({ store: { ...store, append } });
    await drive(host, program).catch(() => {});
    const before = await loadTrace(store, host.runId);
    if (before.status !== 'running') return;
    const options = { store, retryable: ['db', 'api', 'model'], stallMs: 60_000 };
    const finished = await resume(before, program, options).catch((error) => {
      if (error.code !== 'half-read-stream') throw error;
    });
    if (!finished) return;
    resumed++;
    for (const crossing of before.calls) {
      if (crossing.outcome !== 'pending')
        expect(finished.trace.calls[crossing.seq]).toEqual(crossing);
    }
    const stored = await loadTrace(store, host.runId);
    expect(stored).toEqual(finished.trace);
    expect((await replay(stored, program, { stallMs: 60_000 })).output).toEqual(finished.output);
  });
  expect(resumed).toBeGreaterThan(PROGRAMS / 10);
  if (process.env.SOAK) console.log(`${resumed} runs resumed`);
}, 900_000);
