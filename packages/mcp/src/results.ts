import {
  pinOf,
  type Artifact,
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

/** An operation's result as a model should see it. */
export function present({ operation, result }: Response, inFull: boolean): unknown {
  switch (operation) {
    case 'compile':
    case 'inspect':
    case 'recover':
    case 'annotate':
      return presentArtifact(result, inFull);
    case 'create':
    case 'reproduce':
      return result.artifact
        ? { ...result, artifact: presentArtifact(result.artifact, inFull) }
        : result;
    case 'offspringPreview': {
      if (result.status === 'rejected') return result;
      const child = presentArtifact(result.candidate.child, inFull);
      return { ...result, candidate: { ...result.candidate, child } };
    }
    case 'frame':
      return presentFrame(result, inFull);
    case 'offspringFrame':
      return { ...result, frame: presentFrame(result.frame, inFull) };
    default:
      return result;
  }
}

function presentArtifact(artifact: Artifact, inFull: boolean): object {
  // Genomes are built when first read, so they are left out by name and not by destructuring.
  const keys = (Object.keys(artifact) as (keyof Artifact)[]).filter(
    (key) => inFull || (key !== 'harmonics' && key !== 'colors'),
  );
  // A model needs this hash to name the artifact as a parent, and cannot compute it.
  const { intentHash } = pinOf(artifact);
  return { ...Object.fromEntries(keys.map((key) => [key, artifact[key]])), intentHash };
}

function presentFrame(frame: Frame, inFull: boolean): object {
  const { points, normals, owners, ridges, ...nodes } = frame;
  return { ...(inFull ? frame : nodes), sampleCount: owners.length, ridgeCount: ridges.length };
}
