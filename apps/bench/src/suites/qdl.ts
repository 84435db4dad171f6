import type { Artifact, Intent, Runtime } from '@counterfoil/runtime';
import { deepEqual, equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Contender, Fixtures, Suite, Workload } from '../harness/suite.js';

type Size = 'small' | 'large';

interface Program {
  readonly intent: Intent;
  readonly options: Parameters<Runtime['compile']>[1];
  readonly artifact: Artifact;
  /** It holds the artifact. */
  readonly runtime: Runtime;
  readonly fresh: () => Runtime;
}

interface Operation {
  /** The reference SDK's cost, in multiples of `JSON.parse` of its artifact's source. */
  readonly reference: Record<Size, number>;
  readonly faster: number;
  readonly start: (program: Program) => Contender;
}

const REFERENCE_SOURCE_BYTES = { small: 4563, large: 17_523 };
/** A runtime keeps a bounded number of records, and refuses more. */
const RUNS_PER_RUNTIME = 100;

const OPERATIONS: Record<string, Operation> = {
  compile: {
    reference: { small: 184, large: 166 },
    faster: 5,
    start: ({ fresh, intent, options, artifact }) =>
      giving(artifact, () => fresh().compile(intent, options)),
  },
  inspect: {
    reference: { small: 65, large: 55 },
    faster: 10,
    start: ({ runtime, artifact }) => giving(artifact, () => runtime.inspect(artifact.id)),
  },
  run: {
    reference: { small: 39, large: 43 },
    faster: 5,
    start: (program) => recording(program, (runtime) => runtime.run(program.artifact.id)),
  },
  reproduce: {
    reference: { small: 158, large: 155 },
    faster: 5,
    start: (program) =>
      recording(
        program,
        (runtime, recordId) => runtime.reproduce(program.artifact.id, recordId).record,
      ),
  },
  'recover source': {
    reference: { small: 152, large: 129 },
    faster: 5,
    start: ({ fresh, artifact }) =>
      giving(artifact, () => fresh().recover({ source: artifact.source })),
  },
  'recover colours': {
    reference: { small: 558, large: 457 },
    faster: 5,
    start: ({ fresh, artifact }) =>
      giving(artifact, () => fresh().recover({ colors: artifact.colors })),
  },
  'frame of 12,000': {
    reference: { small: 271, large: 61 },
    faster: 10,
    start: ({ runtime, artifact }) => ({
      run: () => runtime.frame(artifact.id, 0.7, { budget: 12_000 }).owners.length,
      check: (samples) => equal(samples, 12_000),
    }),
  },
};

export const qdlSuite: Suite = {
  name: 'qdl',
  workloads: Object.entries(OPERATIONS).flatMap(([name, operation]) => [
    workload(name, operation, 'small'),
    workload(name, operation, 'large'),
  ]),
};

function workload(name: string, { reference, faster, start }: Operation, size: Size): Workload {
  const yardstick = async (fixtures: Fixtures): Promise<Contender> => {
    const { source } = (await load(fixtures, size)).artifact;
    return {
      // Our sources are longer than the reference's, which must not lengthen the yardstick.
      items: source.length / REFERENCE_SOURCE_BYTES[size] / reference[size],
      isRemote: true,
      run: () => JSON.parse(source) as unknown,
      check: (value) => equal(JSON.stringify(value).length, source.length),
    };
  };
  return {
    name: `${name}, ${size}`,
    needs: 'vectors',
    ours: async (fixtures) => start(await load(fixtures, size)),
    peers: [{ name: 'reference SDK (estimate)', start: yardstick, target: { faster } }],
  };
}

async function load({ intentsFile }: Fixtures, size: Size): Promise<Program> {
  const { Runtime } = await import('@counterfoil/runtime');
  const programs = JSON.parse(readFileSync(intentsFile, 'utf8')) as Record<Size, Program>;
  const { intent, options } = programs[size];
  const runtime = new Runtime();
  const artifact = runtime.compile(intent, options);
  return { intent, options, artifact, runtime, fresh: () => new Runtime() };
}

function giving({ source }: Artifact, run: () => Artifact): Contender {
  return { run, check: (artifact: Artifact) => equal(artifact.source, source) };
}

/** The time includes a share of setting up each runtime. */
function recording(
  { fresh, intent, options, artifact, runtime: first }: Program,
  execute: (runtime: Runtime, recordId: string) => ReturnType<Runtime['run']>,
): Contender {
  const { tasks } = first.run(artifact.id).result;
  return {
    items: RUNS_PER_RUNTIME,
    run() {
      const runtime = fresh();
      let record = runtime.run(runtime.compile(intent, options).id);
      const { id } = record;
      for (let count = 0; count < RUNS_PER_RUNTIME; count++) record = execute(runtime, id);
      return record.result.tasks;
    },
    check: (last) => deepEqual(last, tasks),
  };
}
