import { canonicalize } from '@counterfoil/canonical-json';
import { checkIntent, QuinelingError, type Compiled } from '@counterfoil/qdl-compiler';
import {
  companionOf,
  copyJson,
  readFields,
  readInput,
  roleOf,
} from '@counterfoil/qdl-compiler/internal';
import {
  RANCH_REQUESTS,
  type AnnotateRequest,
  type Artifact,
  type LineageRequest,
  type OffspringAdmitRequest,
  type OffspringFrameRequest,
  type OffspringInput,
  type WorldCommandRequest,
  type WorldCreateRequest,
} from '@counterfoil/schemas';
import { Body } from '../geometry/body.js';
import { breed, type Bred } from '../offspring/breed.js';
import { assertPinned, intentHashOf } from '../offspring/pins.js';
import type {
  Admission,
  LineagePage,
  OffspringFrame,
  OffspringPreview,
} from '../offspring/types.js';
import type { ArtifactStore } from '../store/artifact-store.js';
import { snapshot } from '../store/snapshot.js';
import type { ResidentProfile, World, WorldCommandResult } from '../world/types.js';
import { AdmissionLedger } from './admission-ledger.js';
import { WorldKeeper, type StagedBirth } from './world-keeper.js';

/**
 * The eight operations of the ranch; `Runtime` documents them. Each reads a private copy of its
 * request, stages every change before it commits any, and returns a copy.
 */
export class Ranch {
  readonly #artifacts: ArtifactStore;
  readonly #ledger = new AdmissionLedger();
  readonly #world = new WorldKeeper();

  constructor(artifacts: ArtifactStore) {
    this.#artifacts = artifacts;
  }

  offspringPreview(given: OffspringInput): OffspringPreview {
    const input = readInput(RANCH_REQUESTS.offspringPreview.shape.input, given, { at: ['input'] });
    try {
      const { child, derivation, notes } = this.#breed(input);
      const { candidateId, id: derivationId, childSourceHash, changes } = derivation;
      return {
        status: 'ready',
        candidate: {
          candidateId,
          derivationId,
          childSourceHash,
          child: snapshot(child),
          changes,
          classification: changes.taskSyntaxChanged ? 'new-task' : 'new-body',
          diagnostics: notes,
          lineage: copyJson(derivation),
        },
      };
    } catch (error) {
      if (!(error instanceof QuinelingError) || error.code !== 'invalid-offspring') throw error;
      return { status: 'rejected', diagnostics: error.diagnostics };
    }
  }

  offspringFrame(given: OffspringFrameRequest): OffspringFrame {
    const request = readInput(RANCH_REQUESTS.offspringFrame, readFields(given));
    const { candidateId, childSourceHash, phase, options } = request;
    const { graph } = this.#breedAgain(request).child.program;
    const frame = new Body({ graph, design: graph.design }).frame(phase, options);
    return { candidateId, childSourceHash, frame };
  }

  offspringAdmit(given: OffspringAdmitRequest): Admission {
    const request = readInput(RANCH_REQUESTS.offspringAdmit, given);
    return { ...(this.#ledger.recall(request) ?? this.#admit(request)) };
  }

  lineage(given: LineageRequest): LineagePage {
    const request = readInput(RANCH_REQUESTS.lineage, readFields(given));
    if (request.artifactId !== undefined) this.#artifacts.get(request.artifactId);
    return copyJson(this.#ledger.page(request));
  }

  annotate(given: AnnotateRequest): Artifact {
    // The intent is the compiler's to refuse, with its own code.
    const { intent, ...rest } = readFields(given);
    const { artifactId } = readInput(RANCH_REQUESTS.annotate.omit({ intent: true }), rest);
    const { program } = this.#artifacts.get(artifactId);
    const checked = checkIntent(intent);
    const { design, ...graph } = program.graph;
    if (canonicalize(checked.graph) !== canonicalize(graph)) {
      throw new QuinelingError(
        'metadata-conflict',
        "The intent compiles to another graph. Give one with this artifact's name, nodes and outputs.",
        { path: '$.intent' },
      );
    }
    const staged = this.#artifacts.stage({ program, companion: companionOf(checked, program) });
    staged.commit();
    return snapshot(staged.entry);
  }

  worldCreate(given: WorldCreateRequest): World {
    return copyJson(this.#world.create(readInput(RANCH_REQUESTS.worldCreate, readFields(given))));
  }

  worldInspect(given: string): World {
    const worldId = readInput(RANCH_REQUESTS.worldInspect.shape.worldId, given, {
      at: ['worldId'],
    });
    return copyJson(this.#world.get(worldId));
  }

  worldCommand(given: WorldCommandRequest): WorldCommandResult {
    const request = readInput(RANCH_REQUESTS.worldCommand, given);
    return {
      ...this.#world.command(request, (id) =>
        profileOf(this.#artifacts.get(id, '$.command.artifactId')),
      ),
    };
  }

  /** For the artifact store, which calls what this returns when it commits a first companion. */
  stageFirstCompanion(entry: Compiled): () => void {
    return this.#world.stageAnnotation(profileOf(entry));
  }

  #admit(request: OffspringAdmitRequest): Admission {
    const { requestId, candidateId, childSourceHash } = request;
    const { child, derivation } = this.#breedAgain(request);
    const artifact = this.#artifacts.stage(child);
    const birth = this.#stageBirth(request, artifact.entry);
    const answer: Admission = {
      requestId,
      candidateId,
      derivationId: derivation.id,
      artifactId: child.program.id,
      childSourceHash,
      ...birth?.answer,
    };
    const record = this.#ledger.stage(request, derivation, answer);
    artifact.commit();
    // Last, since its world includes, and so replaces, any that the artifact's commit wrote.
    birth?.commit();
    record();
    return answer;
  }

  #stageBirth({ input, target }: OffspringAdmitRequest, child: Compiled): StagedBirth | undefined {
    const { origin, parents } = input;
    if (origin.kind === 'manual' && target.kind === 'library') return undefined;
    if (origin.kind === 'pairing' && target.kind === 'world') {
      this.#world.get(origin.worldId, '$.input.origin.worldId');
      return this.#world.stageBirth(target, { origin, parents }, profileOf(child));
    }
    throw new QuinelingError(
      'invalid-input',
      'Give a library target for a manual origin, and a world target for a pairing.',
      { path: '$.target.kind' },
    );
  }

  #breed(input: OffspringInput): Bred {
    const parent = (index: 0 | 1): Compiled => {
      const pin = input.parents[index];
      const stored = this.#artifacts.get(pin.artifactId, `$.input.parents[${index}].artifactId`);
      assertPinned(stored, pin, index);
      return stored;
    };
    return breed([parent(0), parent(1)], input);
  }

  /** The child of a preview, rebuilt: nothing that a caller sends is ever taken for a child. */
  #breedAgain(previewed: OffspringFrameRequest | OffspringAdmitRequest): Bred {
    const bred = this.#breed(previewed.input);
    for (const field of ['candidateId', 'childSourceHash'] as const) {
      if (previewed[field] === bred.derivation[field]) continue;
      throw new QuinelingError(
        'invalid-offspring',
        `This input gives another ${field}. Preview it, and pass what the preview returns.`,
        { path: `$.${field}` },
      );
    }
    return bred;
  }
}

function profileOf({ program: { id, graph }, companion }: Compiled): ResidentProfile {
  return {
    artifactId: id,
    intentHash: intentHashOf(companion?.intent),
    roles: [...new Set(graph.nodes.map(({ op }) => roleOf(op)))].sort(),
    gesture: graph.design.motion.gesture.kind,
  };
}
