import type { Design } from './design.js';
import type { ColorGenome, HarmonicGenome } from './genome.js';
import type { Graph, TaskGraph } from './graph.js';
import type { Intent, IntentType } from './intent.js';
import type { Interpretation, SourceMapping, Unresolved } from './interpretation.js';
import type { GraphNode } from './operations.js';
import type { Json } from './primitives.js';

/** A term of the constructor language: its operator, then its operands. */
export type Term = [operator: string, ...operands: (Term | Graph | string | number)[]];

/** What the compiler established about an intent. It is kept beside the source, not in it. */
export interface Contract {
  format: 'quineling-contract';
  registry: 'quineling-kernels-experimental';
  /** The type of every node, with its units normalised. */
  types: Record<string, IntentType>;
  assumptions: string[];
  /** `simulation` if the graph holds an action. */
  effectMode: 'pure' | 'simulation';
  /** The UTF-8 size of the whole source. */
  sourceBytes: number;
  provenance: string;
}

/** A program, as a copy that its holder may change. Its genomes are built when first read. */
export interface Artifact {
  /** `ql_` and the SHA-256 of `source`. */
  id: string;
  /** `program` in canonical JSON. */
  source: string;
  program: Term;
  graph: Graph;
  design: Design;
  harmonics: HarmonicGenome;
  colors: ColorGenome;
  sourceMap: SourceMapping[];
  /** Absent, like `contract`, from a recovered program until an intent compiles to it. */
  intent?: Intent;
  contract?: Contract;
}

/** The outcome of `create`. Only a supported one has an artifact. */
export type CreationResult =
  | (Interpretation & { status: 'supported'; artifact: Artifact })
  | (Unresolved & { artifact?: undefined });

/** An action that a plan proposes. It grants no authority to perform it. */
export interface Effect {
  status: 'simulated';
  action: string;
  payload: Json;
}

/** One node's evaluation. `edge` is its id and `rule` its operation. */
export interface NodeTrace {
  edge: string;
  rule: GraphNode['op'];
  inputs: Json[];
  value: Json;
}

/** One cycle of a graph. */
export interface TaskResult<Ran extends TaskGraph = Graph> {
  /** The values of the graph's outputs, in order. */
  output: Json[];
  trace: NodeTrace[];
  /** The simulated actions, in the order that they ran. Skipped ones are left out. */
  effects: Effect[];
  /** The graph that ran, with any overrides applied. */
  graph: Ran;
}

/** One event of the interpreter. */
export type InterpreterTrace =
  | { kind: 'term'; op: string }
  | { kind: 'loop'; op: 'repeat'; iteration: number; total: number }
  | ({ kind: 'graph' } & NodeTrace);

/** Everything that evaluating a program gave. */
export interface ExecutionResult {
  /** The term that the program built. */
  result: Term;
  /** The sources that it emitted: exactly one, its own. */
  emitted: string[];
  /** Part of the record format; no admitted program adds to it. */
  plans: never[];
  /** One cycle for each repeat. */
  tasks: TaskResult[];
  trace: InterpreterTrace[];
  steps: number;
}

/** The evidence of one run, as a copy that its holder may change. */
export interface ExecutionRecord {
  id: string;
  artifactId: string;
  source: string;
  result: ExecutionResult;
  /** The record whose emission this run executed, if it came from `reproduce`. */
  parentRecordId?: string;
}

/** The outcome of `reproduce`: the same program, and the record of its fresh generation. */
export interface Reproduction {
  artifact: Artifact;
  record: ExecutionRecord;
}
