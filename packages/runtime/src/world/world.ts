import { digest } from '@counterfoil/canonical-json';
import { QuinelingError } from '@counterfoil/qdl-compiler';
import { MAX_WORLD_COUNTER, type WorldCreateRequest } from '@counterfoil/schemas';
import { WORLD_RULES } from './rules.js';
import type { Resident, World, WorldEventKind } from './types.js';

/** An empty world. Its id is the digest of its settings. */
export function newWorld({ worldKey, seed, affinity = 'structural' }: WorldCreateRequest): World {
  return {
    id: `qw_${digest({ worldKey, seed, affinity })}`,
    worldKey,
    seed,
    affinity,
    tick: 0,
    revision: 0,
    nextSequence: 1,
    residents: [],
    pairs: [],
    proposals: [],
    events: [],
    droppedEvents: 0,
    totalResidents: 0,
    totalProposals: 0,
  };
}

/**
 * The next revision of a world, which is left as it was. Every other function here that changes
 * a world is given only such a draft, so a refusal part-way through loses nothing.
 */
export function revise<Outcome>(
  world: World,
  change: (draft: World) => Outcome,
): { world: World; outcome: Outcome } {
  if (world.revision >= MAX_WORLD_COUNTER) throw counterStopped('revision');
  const draft: World = {
    ...world,
    revision: world.revision + 1,
    residents: world.residents.map((resident) => ({ ...resident })),
    pairs: world.pairs.map((pair) => ({ ...pair })),
    proposals: [...world.proposals],
    events: [...world.events],
  };
  const outcome = change(draft);
  const surplus = draft.events.length - WORLD_RULES.keptEvents;
  draft.droppedEvents += draft.events.splice(0, surplus).length;
  return { world: draft, outcome };
}

export function assertRevision(world: World, expected: number, path: string): void {
  if (expected === world.revision) return;
  throw new QuinelingError(
    'stale-state',
    `The world is at revision ${world.revision}, not ${expected}. Inspect it and try again.`,
    { path },
  );
}

export function counterStopped(counter: 'tick' | 'revision'): QuinelingError {
  return new QuinelingError(
    'resource-limit',
    `The world's ${counter} has stopped at ${MAX_WORLD_COUNTER}. Go on in a new runtime.`,
  );
}

export function residentOf(world: World, id: string, path?: string): Resident {
  const resident = world.residents.find((each) => each.id === id);
  if (resident) return resident;
  throw new QuinelingError(
    'invalid-input',
    `The world has no resident ${JSON.stringify(id)}. Inspect it for the ids of its residents.`,
    { path },
  );
}

/** The two residents of a pair or a proposal. */
export function parentsOf(
  world: World,
  { parentResidents }: { readonly parentResidents: readonly [string, string] },
): [Resident, Resident] {
  return [residentOf(world, parentResidents[0]), residentOf(world, parentResidents[1])];
}

export function logEvent(
  draft: World,
  kind: WorldEventKind,
  residentIds: readonly string[],
  proposalId?: string,
): void {
  draft.events.push({
    tick: draft.tick,
    kind,
    residentIds: [...residentIds],
    ...(proposalId !== undefined && { proposalId }),
  });
}
