import {
  pinOf,
  type Artifact,
  type ExecutionRecord,
  type Frame,
  type OperationName,
  type Response,
} from '@counterfoil/runtime';

/** The field with which a caller asks for what would otherwise flood a model's context. */
interface BulkFlag {
  readonly name: string;
  readonly description: string;
}

const GENOMES: BulkFlag = {
  name: 'includeGenomes',
  description: 'Also send the harmonics and colors genomes: about 17 characters a byte of source.',
};
const ARRAYS: BulkFlag = {
  name: 'includeArrays',
  description: 'Also send points, normals, owners and ridges: about 140 characters a sample.',
};

export const BULK_FLAGS: Partial<Record<OperationName, BulkFlag>> = {
  create: GENOMES,
  compile: GENOMES,
  inspect: GENOMES,
  reproduce: GENOMES,
  recover: GENOMES,
  annotate: GENOMES,
  offspringPreview: GENOMES,
  frame: ARRAYS,
  offspringFrame: ARRAYS,
};

/**
 * How much of a result is sent: `full` is all of it, `plain` has no genomes or frame arrays, and
 * `brief` also leaves out the design and the source, which an artifact or a record repeats many times.
 */
export type Detail = 'full' | 'plain' | 'brief';

/** An operation's result, in the given detail. */
export function present({ operation, result }: Response, detail: Detail): unknown {
  switch (operation) {
    case 'compile':
    case 'recover':
    case 'annotate':
      return presentArtifact(result, detail);
    case 'inspect':
      return { ...presentArtifact(result, detail), source: result.source };
    case 'create':
      return {
        ...result,
        ...(result.artifact && { artifact: presentArtifact(result.artifact, detail) }),
      };
    case 'run':
      return presentRecord(result, detail);
    case 'reproduce':
      return {
        artifact: presentArtifact(result.artifact, detail),
        record: presentRecord(result.record, detail),
      };
    case 'offspringPreview': {
      if (result.status === 'rejected') return result;
      const child = presentArtifact(result.candidate.child, detail);
      return { ...result, candidate: { ...result.candidate, child } };
    }
    case 'frame':
      return presentFrame(result, detail);
    case 'offspringFrame':
      return { ...result, frame: presentFrame(result.frame, detail) };
    default:
      return result;
  }
}

function presentArtifact(artifact: Artifact, detail: Detail): object {
  // A model needs this hash to name the artifact as a parent, and cannot compute it.
  const { intentHash } = pinOf(artifact);
  if (detail === 'brief') {
    const { id, contract } = artifact;
    const { design, ...graph } = artifact.graph;
    return { id, intentHash, graph, contract };
  }
  // Genomes are built when first read, so they are left out by name and not by destructuring.
  const keys = (Object.keys(artifact) as (keyof Artifact)[]).filter(
    (key) => detail === 'full' || (key !== 'harmonics' && key !== 'colors'),
  );
  return { ...Object.fromEntries(keys.map((key) => [key, artifact[key]])), intentHash };
}

function presentRecord(record: ExecutionRecord, detail: Detail): object {
  if (detail !== 'brief') return record;
  const { source, result, ...ids } = record;
  const tasks = result.tasks.map(({ output, effects }) => ({ output, effects }));
  return { ...ids, result: { tasks, steps: result.steps } };
}

function presentFrame(frame: Frame, detail: Detail): object {
  const { points, normals, owners, ridges, ...nodes } = frame;
  const shown = detail === 'full' ? frame : nodes;
  return { ...shown, sampleCount: owners.length, ridgeCount: ridges.length };
}
