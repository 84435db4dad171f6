import { canonicalize } from '@counterfoil/canonical-json';
import { QuinelingError } from '@counterfoil/qdl-compiler';
import type { WorldCommandRequest, WorldCreateRequest } from '@counterfoil/schemas';
import { giveBirth, type BirthClaim } from '../world/birth.js';
import { applyCommand } from '../world/commands.js';
import { annotateResidents, outdatedResidents } from '../world/residents.js';
import { WORLD_RULES } from '../world/rules.js';
import type { ResidentProfile, World, WorldCommandResult } from '../world/types.js';
import { assertRevision, newWorld, revise } from '../world/world.js';

/** A birth that has passed every check. */
export interface StagedBirth {
  readonly answer: { worldId: string; residentId: string; revision: number; tick: number };
  readonly commit: () => void;
}

/** Holds a runtime's one world, and the answers to its last commands. What it returns is its own. */
export class WorldKeeper {
  #world: World | undefined;
  readonly #answers = new Map<number, { request: string; answer: WorldCommandResult }>();

  create(request: WorldCreateRequest): World {
    const world = newWorld(request);
    this.#world ??= world;
    if (this.#world.id === world.id) return this.#world;
    throw new QuinelingError(
      'metadata-conflict',
      `This runtime already has a world, ${this.#world.id}, with another key, seed or affinity. Use it, or start a new runtime.`,
      { path: '$' },
    );
  }

  get(worldId: string, path = '$.worldId'): World {
    if (this.#world?.id === worldId) return this.#world;
    throw new QuinelingError(
      'unknown-world',
      `This runtime has no world ${JSON.stringify(worldId)}. Use the id that worldCreate returns.`,
      { path },
    );
  }

  command(
    request: WorldCommandRequest,
    profileOf: (artifactId: string) => ResidentProfile,
  ): WorldCommandResult {
    const { worldId, sequence, command } = request;
    const current = this.get(worldId);
    if (sequence !== current.nextSequence) return this.#recall(request, current);
    assertRevision(current, request.expectedRevision, '$.expectedRevision');
    const { world, outcome } = revise(current, (draft) => {
      draft.nextSequence += 1;
      return applyCommand(draft, command, profileOf);
    });
    const answer = { worldId, revision: world.revision, sequence, tick: world.tick, ...outcome };
    this.#answers.set(sequence, { request: canonicalize(request), answer });
    this.#answers.delete(sequence - WORLD_RULES.repeatableCommands);
    this.#world = world;
    return answer;
  }

  stageBirth(
    { worldId, expectedRevision }: { worldId: string; expectedRevision: number },
    claim: BirthClaim,
    child: ResidentProfile,
  ): StagedBirth {
    const current = this.get(worldId, '$.target.worldId');
    assertRevision(current, expectedRevision, '$.target.expectedRevision');
    const { world, outcome: resident } = revise(current, (draft) => {
      const born = giveBirth(draft, claim, child);
      // The child's source may already live here, recovered, and get its first companion now.
      annotateResidents(draft, child);
      return born;
    });
    return {
      answer: { worldId, residentId: resident.id, revision: world.revision, tick: world.tick },
      commit: () => (this.#world = world),
    };
  }

  /** The commit that tells the residents of an artifact of its first companion. It cannot fail. */
  stageAnnotation(profile: ResidentProfile): () => void {
    const current = this.#world;
    if (!current || outdatedResidents(current, profile).length === 0) return () => undefined;
    const { world } = revise(current, (draft) => annotateResidents(draft, profile));
    return () => (this.#world = world);
  }

  #recall(request: WorldCommandRequest, { nextSequence }: World): WorldCommandResult {
    const earlier = this.#answers.get(request.sequence);
    if (earlier?.request === canonicalize(request)) return earlier.answer;
    const what = earlier
      ? 'was used for another request'
      : `is neither the next nor one of the last ${WORLD_RULES.repeatableCommands}`;
    throw new QuinelingError(
      'stale-state',
      `Sequence ${request.sequence} ${what}. A new command takes sequence ${nextSequence}.`,
      { path: '$.sequence' },
    );
  }
}
