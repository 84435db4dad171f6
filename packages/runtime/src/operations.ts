import { CORE_REQUESTS, RANCH_REQUESTS } from '@counterfoil/schemas';
import type { output, ZodObject } from 'zod';
import type { Runtime } from './runtime.js';

/** One operation of the runtime, as `dispatch` and the protocol adapters see it. */
export interface RuntimeOperation<Schema extends ZodObject = ZodObject, Result = unknown> {
  /** What it does, written for a model. */
  readonly description: string;
  /** Whether it leaves every store as it was. */
  readonly readOnly: boolean;
  /** The fields of its request, without `operation`. */
  readonly request: Schema;
  /** Calls the method of the same name, which validates the fields. */
  invoke(runtime: Runtime, fields: output<Schema>): Result;
}

const row = <Schema extends ZodObject, Result>(
  operation: RuntimeOperation<Schema, Result>,
): RuntimeOperation<Schema, Result> => operation;

/** Every operation that `dispatch` and `exchange` accept. */
export const RUNTIME_OPERATIONS = {
  parse: row({
    description:
      'Reads a thought such as "[2,4,6] L | filter gt 2 | sum" into a typed intent. The status is supported, clarify, unsupported or inconsistent, with diagnostics. Stores nothing.',
    readOnly: true,
    request: CORE_REQUESTS.parse,
    invoke: (runtime, { thought }) => runtime.parse(thought),
  }),
  create: row({
    description:
      'Parses a thought and, if it is supported, compiles and stores its artifact. Does not run it.',
    readOnly: false,
    request: CORE_REQUESTS.create,
    invoke: (runtime, { thought, options }) => runtime.create(thought, options),
  }),
  compile: row({
    description:
      'Checks the types, units and values of an intent, and stores its artifact. A refusal lists every fault. Does not run it.',
    readOnly: false,
    request: CORE_REQUESTS.compile,
    invoke: (runtime, { intent, options }) => runtime.compile(intent, options),
  }),
  inspect: row({
    description:
      'Returns a stored artifact: its source, graph and design, and its intent and contract if it has them.',
    readOnly: true,
    request: CORE_REQUESTS.inspect,
    invoke: (runtime, { artifactId }) => runtime.inspect(artifactId),
  }),
  run: row({
    description:
      'Runs a stored artifact and stores the record. Outputs are in result.tasks[cycle].output. Actions are only simulated.',
    readOnly: false,
    request: CORE_REQUESTS.run,
    invoke: (runtime, { artifactId }) => runtime.run(artifactId),
  }),
  reproduce: row({
    description:
      "Runs the source that a record of the artifact emitted, checks that its source and outputs are its parent's, and stores the new record.",
    readOnly: false,
    request: CORE_REQUESTS.reproduce,
    invoke: (runtime, { artifactId, recordId }) => runtime.reproduce(artifactId, recordId),
  }),
  recover: row({
    description:
      'Stores the artifact in exactly one of source, harmonics or colors. Its thought, units and earlier runs are not recovered.',
    readOnly: false,
    request: CORE_REQUESTS.recover,
    invoke: (runtime, { recovery }) => runtime.recover(recovery),
  }),
  frame: row({
    description:
      "Samples a stored artifact's body at a phase of its gesture: points, normals, ridges, and the role and colour of each node.",
    readOnly: true,
    request: CORE_REQUESTS.frame,
    invoke: (runtime, { artifactId, phase, options }) => runtime.frame(artifactId, phase, options),
  }),
  offspringPreview: row({
    description:
      'Builds the child of two stored artifacts, each pinned by its id and intentHash. The status is ready, with a candidate, or rejected, with diagnostics. Stores nothing.',
    readOnly: true,
    request: RANCH_REQUESTS.offspringPreview,
    invoke: (runtime, { input }) => runtime.offspringPreview(input),
  }),
  offspringFrame: row({
    description: 'Samples the body of a previewed child at a phase of its gesture. Stores nothing.',
    readOnly: true,
    request: RANCH_REQUESTS.offspringFrame,
    invoke: (runtime, fields) => runtime.offspringFrame(fields),
  }),
  offspringAdmit: row({
    description:
      'Stores a previewed child and its derivation; for a pairing, also uses up the proposal and adds the child to the world. Does not run it. A repeat gets the first answer.',
    readOnly: false,
    request: RANCH_REQUESTS.offspringAdmit,
    invoke: (runtime, fields) => runtime.offspringAdmit(fields),
  }),
  lineage: row({
    description:
      'Lists how admitted children were made, in order of admission: their parents, recipe, traits, and where each node came from.',
    readOnly: true,
    request: RANCH_REQUESTS.lineage,
    invoke: (runtime, fields) => runtime.lineage(fields),
  }),
  annotate: row({
    description:
      'Gives a recovered artifact its first intent, if that compiles to its graph. Cancels the pairs and proposals of its residents in the world.',
    readOnly: false,
    request: RANCH_REQUESTS.annotate,
    invoke: (runtime, fields) => runtime.annotate(fields),
  }),
  worldCreate: row({
    description:
      "Creates the runtime's one world, in which artifacts pair. The same settings again return it as it stands.",
    readOnly: false,
    request: RANCH_REQUESTS.worldCreate,
    invoke: (runtime, fields) => runtime.worldCreate(fields),
  }),
  worldInspect: row({
    description:
      'Returns the world: its revision and nextSequence, residents, pairs, proposals and recent events.',
    readOnly: true,
    request: RANCH_REQUESTS.worldInspect,
    invoke: (runtime, { worldId }) => runtime.worldInspect(worldId),
  }),
  worldCommand: row({
    description:
      'Changes the world by one command. To get a proposal: import two artifacts, enable both with participate, then advance 80 ticks. A repeat gets the first answer.',
    readOnly: false,
    request: RANCH_REQUESTS.worldCommand,
    invoke: (runtime, fields) => runtime.worldCommand(fields),
  }),
};

type Table = typeof RUNTIME_OPERATIONS;

/** The name of an operation of the runtime. */
export type OperationName = keyof Table;

/** A request for `dispatch` or `exchange`. */
export type Request<Name extends OperationName = OperationName> = {
  [Each in Name]: { operation: Each } & output<Table[Each]['request']>;
}[Name];

/** What `dispatch` returns for an operation. */
export type ResultOf<Name extends OperationName> = ReturnType<Table[Name]['invoke']>;

/** What `exchange` returns. Narrow it by `operation` before reading `result`. */
export type Response<Name extends OperationName = OperationName> = {
  [Each in Name]: { operation: Each; result: ResultOf<Each> };
}[Name];
