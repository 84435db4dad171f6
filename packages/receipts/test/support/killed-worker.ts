// Runs one stored run, or resumes it, and kills its own process at the given point.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadTrace, memoryTraceStore, RunHost } from '../../src/index.js';

const [folder, killAt] = process.argv.slice(2);
let points = 0;
const point = () => ++points === Number(killAt) && process.kill(process.pid, 'SIGKILL');

// The memory store, made durable by a file of its writes.
const memory = memoryTraceStore();
const file = join(folder, 'writes');
for (const line of existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []) {
  const [method, write] = JSON.parse(line);
  await memory[method](write);
}
const durable = (method) => (write) => {
  point();
  appendFileSync(file, `${JSON.stringify([method, write])}\n`);
  point();
  return memory[method](write);
};
const store = { ...memory, create: durable('create'), append: durable('append') };

const [run] = (await store.list()).runs;
const trace = run && (await loadTrace(store, run.runId));
if (trace?.status !== 'completed') {
  const finished = (trace?.calls ?? []).filter(({ outcome }) => outcome === 'ok');
  const host = new RunHost(
    trace
      ? { mode: 'resume', trace, store, retryable: ['db'] }
      : { mode: 'record', runner: 'r', grants: ['db'], store },
  );
  const step = (name) =>
    host.call('db', name, {}, () => {
      const isRepeat = finished.some((call) => call.name === name);
      appendFileSync(join(folder, 'effects'), `${isRepeat ? 'repeated' : 'ran'} ${name}\n`);
      return name;
    });
  const seen = async (name) => {
    await step(name);
    appendFileSync(join(folder, 'effects'), `seen ${name}\n`);
    point();
  };
  await seen('a');
  await Promise.all([seen('b'), seen('c')]);
  await host.finish();
}
