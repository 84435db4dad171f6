import type { Artifact, Diagnostic, Heredity, OffspringInput } from '@counterfoil/schemas';
import type { Frame } from '../geometry/frame.js';

/** Where one node of a child came from. The report that `merge` adds has no parent. */
export type NodeOrigin =
  | { nodeId: string; parent: 0 | 1; parentNodeId: string }
  | { nodeId: string; parent: null; parentNodeId: null };

/** How a child differs from its parents; for the `body` recipe, from its base. */
export interface OffspringChanges {
  sourceChanged: boolean;
  /** Operations, values or wiring differ. Names do not count, and outputs may still agree. */
  taskSyntaxChanged: boolean;
  bodyChanged: boolean;
}

/** How a child was made: the input that gives it again, and what came of that. */
export interface Derivation extends OffspringInput {
  /** `qd_` and a digest of the whole input. */
  id: string;
  candidateId: string;
  childArtifactId: string;
  childSourceHash: string;
  changes: OffspringChanges;
  heredity: Heredity;
  /** One for each node of the child, in the order of its graph. */
  nodes: NodeOrigin[];
}

/** A child that is not stored yet. */
export interface OffspringCandidate {
  /** `qc_` and a digest of the pins, recipe, style and nonce. */
  candidateId: string;
  derivationId: string;
  /** The SHA-256 of the child's source. */
  childSourceHash: string;
  child: Artifact;
  changes: OffspringChanges;
  classification: 'new-task' | 'new-body';
  /** Notes on what the child did not inherit. None of them is a fault. */
  diagnostics: Diagnostic[];
  /** What `lineage` will list once the child is admitted. */
  lineage: Derivation;
}

/** A candidate, or every reason why the recipe makes none. */
export type OffspringPreview =
  | { status: 'ready'; candidate: OffspringCandidate }
  | { status: 'rejected'; diagnostics: Diagnostic[] };

/** One pose of a candidate's body. */
export interface OffspringFrame {
  candidateId: string;
  childSourceHash: string;
  frame: Frame;
}

/** The answer to an admission. The last four fields are there for a birth in a world. */
export interface Admission {
  requestId: string;
  candidateId: string;
  derivationId: string;
  artifactId: string;
  childSourceHash: string;
  worldId?: string;
  residentId?: string;
  revision?: number;
  tick?: number;
}

/** Derivations in order of admission. `nextCursor` is there if more follow. */
export interface LineagePage {
  derivations: Derivation[];
  nextCursor?: number;
}
