import {
  compileIntent,
  parseThought,
  QuinelingError,
  recoverProgram,
  type Compiled,
} from '@counterfoil/qdl-compiler';
import {
  checkEnvelope,
  checkProposal,
  copyJson,
  interpretThought,
  readFields,
  readInput,
  readOptions,
  type Interpreted,
} from '@counterfoil/qdl-compiler/internal';
import {
  artifactIdSchema,
  compileOptionsSchema,
  recordIdSchema,
  runtimeOptionsSchema,
  thoughtSchema,
  type AnnotateRequest,
  type Artifact,
  type CompileOptions,
  type CreationResult,
  type ExecutionRecord,
  type FrameOptions,
  type Intent,
  type LineageRequest,
  type OffspringAdmitRequest,
  type OffspringFrameRequest,
  type OffspringInput,
  type ParseResult,
  type RecoveryInput,
  type Reproduction,
  type RuntimeOptions,
  type WorldCommandRequest,
  type WorldCreateRequest,
} from '@counterfoil/schemas';
import { execute } from './execution/execute.js';
import { Body } from './geometry/body.js';
import type { Frame } from './geometry/frame.js';
import type {
  Admission,
  LineagePage,
  OffspringFrame,
  OffspringPreview,
} from './offspring/types.js';
import {
  RUNTIME_OPERATIONS,
  type OperationName,
  type Request,
  type Response,
  type ResultOf,
  type RuntimeOperation,
} from './operations.js';
import { askProvider, checkNotCancelled, type ProposalProvider } from './provider.js';
import { Ranch } from './ranch/ranch.js';
import { ArtifactStore } from './store/artifact-store.js';
import { RecordStore } from './store/record-store.js';
import { snapshot } from './store/snapshot.js';
import type { World, WorldCommandResult } from './world/types.js';

/** A body's sample layouts take megabytes, so a full store cannot keep them all. */
const MAX_CACHED_BODIES = 32;

/**
 * Compiles, stores, runs and draws QDL programs, in memory. Every argument is validated, every
 * result is a copy, and every refusal is a `QuinelingError` that leaves the stores as they were.
 */
export class Runtime {
  readonly #artifacts: ArtifactStore;
  readonly #records: RecordStore;
  readonly #ranch: Ranch;
  /** By artifact id, the least recently drawn first. */
  readonly #bodies = new Map<string, Body>();

  constructor(options?: RuntimeOptions) {
    const { maxArtifacts = 128, maxRecords = 256 } = readOptions(runtimeOptionsSchema, options);
    this.#artifacts = new ArtifactStore(maxArtifacts, (entry) =>
      this.#ranch.stageFirstCompanion(entry),
    );
    this.#records = new RecordStore(maxRecords);
    this.#ranch = new Ranch(this.#artifacts);
  }

  /** Reads a thought, and stores nothing. It is `supported` only if its intent compiles. */
  parse(thought: string): ParseResult {
    return parseThought(thought);
  }

  /** Parses a thought and, if it is supported, stores its artifact. */
  create(thought: string, options?: CompileOptions): CreationResult {
    return this.#created(interpretThought(thought, options));
  }

  /**
   * Checks an intent and stores its artifact. A source that is already stored keeps its first
   * intent: another one is refused with `metadata-conflict`.
   */
  compile(intent: Intent, options?: CompileOptions): Artifact {
    return this.#admit(compileIntent(intent, options));
  }

  /** As `create`, but `provider` reads the thought. Once `signal` aborts, nothing is admitted. */
  async propose(
    thought: string,
    provider: ProposalProvider,
    options?: CompileOptions,
    signal?: AbortSignal,
  ): Promise<CreationResult> {
    readInput(thoughtSchema, thought, { at: ['thought'] });
    const chosen = readOptions(compileOptionsSchema, options);
    const proposal = await askProvider(provider, thought, signal);
    checkNotCancelled(signal);
    return this.#created(checkProposal(thought, proposal, chosen));
  }

  /** A copy of a stored artifact. */
  inspect(artifactId: string): Artifact {
    return snapshot(this.#stored(artifactId));
  }

  /** Runs a stored artifact's source and keeps the record. Actions are only simulated. */
  run(artifactId: string): ExecutionRecord {
    return this.#keep(execute(this.#stored(artifactId).program));
  }

  /** Reads the source that a run emitted as if it were new, runs it, and compares every output. */
  reproduce(artifactId: string, recordId: string): Reproduction {
    const { source } = this.#stored(artifactId).program;
    const parent = this.#records.get(readInput(recordIdSchema, recordId, { at: ['recordId'] }));
    if (parent.source !== source) {
      throw new QuinelingError(
        'stale-record',
        'The record is of another source; run this artifact first.',
        { path: '$.recordId' },
      );
    }
    const program = recoverProgram({ source: parent.result.emitted.join() });
    const staged = this.#artifacts.stage({ program });
    const record = this.#keep(execute(program, parent));
    staged.commit();
    return { artifact: snapshot(staged.entry), record };
  }

  /** Stores the program in a source or a genome. It has no intent unless it was stored with one. */
  recover(recovery: RecoveryInput): Artifact {
    return this.#admit({ program: recoverProgram(recovery) });
  }

  /** A stored artifact's body at `phase`, in radians. */
  frame(artifactId: string, phase: number, options?: FrameOptions): Frame {
    const { id, graph } = this.#stored(artifactId).program;
    const body = this.#bodies.get(id) ?? new Body({ graph, design: graph.design });
    const frame = body.frame(phase, options);
    this.#bodies.delete(id);
    this.#bodies.set(id, body);
    for (const stale of [...this.#bodies.keys()].slice(0, -MAX_CACHED_BODIES))
      this.#bodies.delete(stale);
    return frame;
  }

  /** Builds the child of two stored parents, or says why there is none. Stores nothing. */
  offspringPreview(input: OffspringInput): OffspringPreview {
    return this.#ranch.offspringPreview(input);
  }

  /** A previewed child's body at `phase`, rebuilt from its input. Stores nothing. */
  offspringFrame(request: OffspringFrameRequest): OffspringFrame {
    return this.#ranch.offspringFrame(request);
  }

  /** Stores a previewed child, and for a pairing bears it. A repeat gets the first answer. */
  offspringAdmit(request: OffspringAdmitRequest): Admission {
    return this.#ranch.offspringAdmit(request);
  }

  /** A page of derivations, in order of admission. */
  lineage(request: LineageRequest = {}): LineagePage {
    return this.#ranch.lineage(request);
  }

  /** Gives a stored artifact its first companion, if the intent compiles to its graph. */
  annotate(request: AnnotateRequest): Artifact {
    return this.#ranch.annotate(request);
  }

  /** Creates this runtime's one world. The same again is a no-op; another is `metadata-conflict`. */
  worldCreate(request: WorldCreateRequest): World {
    return this.#ranch.worldCreate(request);
  }

  /** A copy of the world. */
  worldInspect(worldId: string): World {
    return this.#ranch.worldInspect(worldId);
  }

  /** Changes the world by one revision. A repeat of one of the last 256 gets its first answer. */
  worldCommand(request: WorldCommandRequest): WorldCommandResult {
    return this.#ranch.worldCommand(request);
  }

  /** Performs a request. The type of the result follows from its `operation`. */
  dispatch<Name extends OperationName>(request: { operation: Name } & Request): ResultOf<Name> {
    return this.exchange<Name>(request).result;
  }

  /** As `dispatch`, with the result tagged by its operation. */
  exchange<Name extends OperationName>(request: { operation: Name } & Request): Response<Name> {
    const { operation, ...fields } = readFields(request);
    if (typeof operation !== 'string' || !Object.hasOwn(RUNTIME_OPERATIONS, operation)) {
      const names = Object.keys(RUNTIME_OPERATIONS).join(', ');
      throw new QuinelingError('invalid-input', `The operation must be one of ${names}.`, {
        path: '$.operation',
      });
    }
    const row: RuntimeOperation = RUNTIME_OPERATIONS[operation as Name];
    checkEnvelope(row.request, fields);
    return { operation, result: row.invoke(this, fields) } as Response<Name>;
  }

  #stored(artifactId: string): Compiled {
    return this.#artifacts.get(readInput(artifactIdSchema, artifactId, { at: ['artifactId'] }));
  }

  #admit(compiled: Compiled): Artifact {
    const { entry, commit } = this.#artifacts.stage(compiled);
    commit();
    return snapshot(entry);
  }

  #created({ result, compiled }: Interpreted): CreationResult {
    if (compiled === undefined) return result;
    const { intent, ...interpretation } = result;
    return { ...interpretation, artifact: this.#admit(compiled) };
  }

  #keep(record: ExecutionRecord): ExecutionRecord {
    this.#records.add(record);
    return copyJson(record);
  }
}
