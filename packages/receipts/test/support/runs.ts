import { RunHost } from '../../src/index.js';

const GRANTS = ['db', 'model', 'api', 'mail', 'pay'];

export const delay = (ms, value?) => new Promise((resolve) => setTimeout(resolve, ms, value));
export const never = () => new Promise(() => {});
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export const recorder = (options = {}) =>
  new RunHost({ mode: 'record', runner: 'test', grants: GRANTS, ...options });

/** Runs a program to its end, or to the error that halts its host. */
export function drive(host, program) {
  return Promise.race([
    Promise.resolve()
      .then(() => program(host))
      .then(
        (output) => host.finish(output).then((finished) => ({ ...finished, output })),
        (error) => host.fail(error).then((finished) => ({ ...finished, error })),
      ),
    host.halted.then((error) => Promise.reject(error)),
  ]);
}

export const record = (program, options = {}) => drive(recorder(options), program);

export const replay = async (trace, program, options = {}) =>
  drive(new RunHost({ mode: 'replay', trace: viaJson(trace), ...options }), program);

export const resume = async (trace, program, options = {}) =>
  drive(new RunHost({ mode: 'resume', trace: viaJson(trace), ...options }), program);

/** Records a program, and replays it from the trace's text. */
export async function roundTrip(program, options = {}) {
  const recorded = await record(program, options);
  const replayed = await replay(recorded.trace, program, { codecs: options.codecs });
  return { recorded, replayed, trace: recorded.trace };
}

/** What a promise rejects with. */
export const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a rejection.')),
    (error) => error,
  );

export async function collect(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return all;
}

/** A seeded generator of numbers in [0, 1). */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
