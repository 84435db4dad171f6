import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadTrace, RunHost } from '@counterfoil/receipts';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { expect, test } from 'vitest';
import { program, readDiary, RETRYABLE } from './program.js';
import { range } from './samples.js';

const OUTPUT = /^send\(customer\(order\((plan\([\da-f-]{36}\))\)\),policy\(\1\)\)$/;

const executions = (lines) => lines.filter((line) => line.startsWith('executed')).sort();

export function resumeScenarios(kit) {
  /** Has a worker record the program and die at a point, given by number or name, if it comes. */
  async function crash(location, traces, dieAt) {
    const diary = join(scratchFolder(), 'diary');
    writeFileSync(diary, '');
    const runner = `dies-at-${dieAt}`;
    const worker = await kit.startWorker(location);
    const reply = await worker.call('record', { runner, diary, dieAt });
    if (reply.signal !== 'SIGKILL') return void expect(reply.value).toMatch(OUTPUT);
    const [run] = (await traces.list({ runner })).runs;
    return { run, diary, before: readDiary(diary) };
  }

  test('a run killed at each of its points resumes, and repeats no finished call', async () => {
    const location = await kit.createLocation();
    const { traces } = kit.open(location);
    const endings = new Set();
    for (let dieAt = 1, crashed; (crashed = await crash(location, traces, dieAt)); dieAt++) {
      const { run, diary, before } = crashed;
      const ending = run ? await resume(traces, run, diary) : 'never-stored';
      endings.add(ending);

      const lines = readDiary(diary);
      const again = executions(lines.slice(before.length));
      const seen = before.filter((line) => line.startsWith('saw'));
      expect(again.filter((line) => seen.includes(line.replace('executed', 'saw')))).toEqual([]);
      const sent = lines.filter((line) => line === 'executed send').length;
      if (ending === 'never-stored') expect(lines).toEqual([]);
      else if (ending !== 'not-retryable') expect(sent).toBe(1);
      else expect([again, before]).toEqual([[], expect.arrayContaining(['saw customer'])]);
    }
    expect([...endings]).toEqual(['never-stored', 'resumed', 'not-retryable', 'already-finished']);
  });

  test('of two processes that resume one run, one goes on and the other executes nothing', async () => {
    const location = await kit.createLocation();
    const { traces } = kit.open(location);
    const { run, diary, before } = await crash(location, traces, 'saw plan');
    const workers = await Promise.all(range(2).map(() => kit.startWorker(location)));
    await Promise.all(workers.map((worker) => worker.call('load', { runId: run.runId })));
    const replies = await Promise.all(workers.map((worker) => worker.call('resume', { diary })));

    expect(replies.flatMap(({ value }) => value ?? [])).toEqual([expect.stringMatching(OUTPUT)]);
    expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual(['fenced']);
    expect(executions(readDiary(diary).slice(before.length))).toEqual(
      ['customer', 'order', 'policy', 'send'].map((name) => `executed ${name}`),
    );
  });
}

/** Resumes a run, checks that what is then stored replays, and says how it went. */
async function resume(store, { runId }, diary) {
  let host;
  try {
    const trace = await loadTrace(store, runId);
    host = new RunHost({ mode: 'resume', trace, store, retryable: RETRYABLE });
  } catch (error) {
    return error.code;
  }
  const output = await program(host, diary);
  const { fingerprint } = await host.finish(output);
  expect(output).toMatch(OUTPUT);

  const replay = new RunHost({ mode: 'replay', trace: await loadTrace(store, runId) });
  const replayed = await replay.finish(await program(replay, `${diary}.replay`));
  expect(replayed.fingerprint).toBe(fingerprint);
  return 'resumed';
}
