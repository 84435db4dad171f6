import { QuinelingError } from '@counterfoil/qdl-compiler';
import { distance, freeCells } from './lattice.js';
import { unlink } from './links.js';
import { WORLD_RULES } from './rules.js';
import type { Point, Resident, ResidentProfile, World } from './types.js';
import { logEvent } from './world.js';

/** Adds a disabled resident on the free cell nearest to `near`. */
export function addResident(
  draft: World,
  profile: ResidentProfile,
  { near, energy, nurseryUntil }: { near: Point; energy: number; nurseryUntil: number },
): Resident {
  if (draft.residents.length >= WORLD_RULES.maxResidents) {
    throw new QuinelingError(
      'resource-limit',
      `The world has its ${WORLD_RULES.maxResidents} residents. Retire one first.`,
    );
  }
  const { x, y } = [...freeCells(draft)].reduce((best, cell) =>
    distance(cell, near) < distance(best, near) ? cell : best,
  );
  draft.totalResidents += 1;
  const resident: Resident = {
    id: `resident-${draft.totalResidents}`,
    ...profile,
    epoch: 0,
    enabled: false,
    energy,
    resting: false,
    nurseryUntil,
    cooldownUntil: 0,
    invitation: null,
    x,
    y,
    destination: { x, y },
  };
  draft.residents.push(resident);
  return resident;
}

/** Voids all that a resident has agreed to. */
export function raiseEpoch(
  draft: World,
  resident: Resident,
  why: 'withdrawn' | 'retired' | 'annotated',
): void {
  resident.epoch += 1;
  logEvent(draft, why, [resident.id]);
  unlink(draft, resident);
}

/** The residents whose profile says that their artifact has no companion, though it now has. */
export function outdatedResidents(world: World, profile: ResidentProfile): Resident[] {
  return world.residents.filter(
    ({ artifactId, intentHash }) =>
      artifactId === profile.artifactId && intentHash !== profile.intentHash,
  );
}

/** Gives the residents of an artifact its first companion. */
export function annotateResidents(draft: World, profile: ResidentProfile): void {
  for (const resident of outdatedResidents(draft, profile)) {
    resident.intentHash = profile.intentHash;
    raiseEpoch(draft, resident, 'annotated');
  }
}
