import { canonicalByteLength, digest } from '@counterfoil/canonical-json';
import {
  checkIntent,
  QuinelingError,
  type CheckedIntent,
  type Compiled,
} from '@counterfoil/qdl-compiler';
import { assemble, companionOf, defaultDesign, refusal } from '@counterfoil/qdl-compiler/internal';
import type { Diagnostic, Graph, Lens, OffspringInput, TaskGraph } from '@counterfoil/schemas';
import { snapshotBytes } from '../store/snapshot.js';
import { changesFrom, taskDigest } from './changes.js';
import { graftedIntent, mergedIntent } from './child-intent.js';
import { graftOf } from './graft-rules.js';
import { sourceHashOf } from './pins.js';
import { expressTraits, inheritTraits } from './traits.js';
import type { Derivation, NodeOrigin } from './types.js';

const MAX_CANDIDATE_BYTES = 2 * 1024 * 1024;
/** Room for a candidate's ids, flags and field names. */
const CANDIDATE_ID_BYTES = 512;

type Parents = readonly [Compiled, Compiled];

/** A child, with the account of how it was made. */
export interface Bred {
  readonly child: Compiled;
  readonly derivation: Derivation;
  readonly notes: Diagnostic[];
}

/** A child before it has a body. */
interface Task {
  readonly graph: TaskGraph;
  readonly repeats: number;
  readonly lens?: Lens | undefined;
  readonly origins: NodeOrigin[];
  /** The parents that it must differ from. */
  readonly models: readonly Compiled[];
  readonly companionFor: (program: Compiled['program']) => Compiled['companion'];
}

/** The one child that `input` describes. Pure. Throws `invalid-offspring` if there is none. */
export function breed(parents: Parents, input: OffspringInput): Bred {
  const { recipe, nonce, style } = input;
  const task = taskOf(parents, recipe);
  const hashes: [string, string] = [sourceHashOf(parents[0]), sourceHashOf(parents[1])];
  const seedDigest = digest({ parents: hashes, recipe, nonce });
  const designs = [parents[0].program.graph.design, parents[1].program.graph.design] as const;
  const traits = inheritTraits(designs, style, seedDigest);
  const heredity = {
    model: 'bounded-traits-experimental',
    parents: hashes,
    seedDigest,
    nonce,
    traits,
  } as const;

  // The task and the nonce alone choose the body's plan, so that traits can be seen to vary it.
  const seed = Number.parseInt(digest([taskDigest(task.graph), nonce]).slice(0, 8), 16);
  const design = expressTraits(defaultDesign(task.graph, seed, task.lens), traits);
  const graph: Graph = { ...task.graph, design: { ...design, heredity } };
  const program = asChild(() => assemble(graph, task.repeats));
  const child = { program, companion: task.companionFor(program) };

  const changes = changesFrom(task.models, child);
  const { origin, ...identity } = input;
  const derivation: Derivation = {
    id: `qd_${digest(input)}`,
    candidateId: `qc_${digest(identity)}`,
    childArtifactId: program.id,
    childSourceHash: sourceHashOf(child),
    ...input,
    changes,
    heredity,
    nodes: task.origins,
  };
  const bred = { child, derivation, notes: recipe.kind === 'body' ? [] : lostInheritance(parents) };
  assertViable(bred);
  return bred;
}

function assertViable({ child, derivation, notes }: Bred): void {
  const { taskSyntaxChanged, bodyChanged } = derivation.changes;
  if (!taskSyntaxChanged && !bodyChanged) {
    const message =
      'The child would have the task and the body of a parent. Change the nonce or the traits.';
    throw refusal('invalid-offspring', [{ code: 'unchanged', path: '$.input.nonce', message }]);
  }
  const bytes =
    snapshotBytes(child) + canonicalByteLength([derivation, notes]) + CANDIDATE_ID_BYTES;
  if (bytes > MAX_CANDIDATE_BYTES) {
    const message =
      'The candidate is over 2 MiB with its types and genomes. Choose smaller parents.';
    throw refusal('invalid-offspring', [{ code: 'resource-limit', path: '$.child', message }]);
  }
}

function taskOf(parents: Parents, recipe: OffspringInput['recipe']): Task {
  if (recipe.kind === 'body') return sameTask(parents, recipe.base);
  const typed = typedParents(parents);
  const { intent, origins } =
    recipe.kind === 'merge' ? mergedIntent(typed) : graftedIntent(typed, graftOf(recipe));
  const checked = asChild(() => checkIntent(intent));
  return {
    graph: checked.graph,
    repeats: 1,
    origins: checked.graph.nodes.flatMap(({ id }) => origins.filter(({ nodeId }) => nodeId === id)),
    models: parents,
    companionFor: (program) => companionOf(checked, program),
  };
}

function sameTask(parents: Parents, base: 0 | 1): Task {
  const { program, companion } = parents[base];
  const { design, ...graph } = program.graph;
  return {
    graph,
    repeats: program.repeats,
    lens: design.chroma?.lens,
    origins: graph.nodes.map(({ id }) => ({ nodeId: id, parent: base, parentNodeId: id })),
    models: [parents[base]],
    companionFor: ({ sourceBytes }) =>
      companion && { ...companion, contract: { ...companion.contract, sourceBytes } },
  };
}

function typedParents(parents: Parents): [CheckedIntent, CheckedIntent] {
  const [a, b] = parents;
  const isSameSource = a.program.id === b.program.id;
  if (a.companion && b.companion && !isSameSource) {
    return [checkIntent(a.companion.intent), checkIntent(b.companion.intent)];
  }
  const faults = parents.flatMap(({ companion }, index): Diagnostic[] => {
    const message = `Parent ${index} has no companion intent, so its units are unknown. Annotate it first.`;
    return companion
      ? []
      : [{ code: 'missing-companion', path: `$.input.parents[${index}]`, message }];
  });
  if (isSameSource) {
    const message = 'Both parents are one program. Choose two, or use the body recipe.';
    faults.push({ code: 'same-source', path: '$.input.parents', message });
  }
  throw refusal('invalid-offspring', faults);
}

/** A child that the compiler refuses is a rejected child, and no fault of the request. */
function asChild<Result>(compile: () => Result): Result {
  try {
    return compile();
  } catch (error) {
    if (!(error instanceof QuinelingError)) throw error;
    throw refusal(
      'invalid-offspring',
      error.diagnostics.map((fault) => ({ ...fault, path: fault.path.replace('$', '$$.child') })),
    );
  }
}

function lostInheritance(parents: Parents): Diagnostic[] {
  return parents.flatMap(({ program: { repeats, graph } }, index) => {
    const path = `$.input.parents[${index}]`;
    const notes: Diagnostic[] = [];
    if (repeats > 1) {
      const message = `Parent ${index} runs ${repeats} cycles; the child runs one.`;
      notes.push({ code: 'repeats-reset', path, message });
    }
    if (graph.design.chroma?.lens) {
      const message = `The lens of parent ${index} is not inherited, since the child computes other values.`;
      notes.push({ code: 'lens-dropped', path, message });
    }
    return notes;
  });
}
