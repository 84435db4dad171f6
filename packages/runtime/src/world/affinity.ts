import { distance } from './lattice.js';
import { engagedIds, invite, whyUnavailable } from './links.js';
import { WORLD_RULES } from './rules.js';
import type { Resident, World } from './types.js';

// In a structural world, a likeness counts as being this many units nearer.
const SHARED_ROLE_UNITS = 24;
const SHARED_GESTURE_UNITS = 48;

/** Each resident that may invite, and has not, invites the one it likes best of those that could accept. */
export function inviteByAffinity(draft: World): void {
  const engaged = engagedIds(draft);
  const available = new Set(
    draft.residents.filter((each) => !whyUnavailable(draft, each, engaged)),
  );
  for (const resident of available) {
    if (resident.invitation || !hasEnergy(resident)) continue;
    const partner = favouriteOf(draft, resident, available);
    if (!partner) continue;
    if (invites(partner, resident)) {
      available.delete(resident);
      available.delete(partner);
    }
    invite(draft, resident, partner);
  }
}

function favouriteOf(
  world: World,
  resident: Resident,
  available: Set<Resident>,
): Resident | undefined {
  let favourite: Resident | undefined;
  let best = -Infinity;
  for (const other of available) {
    if (other === resident || !(hasEnergy(other) || invites(other, resident))) continue;
    const score = affinity(world, resident, other);
    if (score > best) [favourite, best] = [other, score];
  }
  return favourite;
}

/** The same from both sides, so that the best match among those who choose together is mutual. */
function affinity(world: World, a: Resident, b: Resident): number {
  const nearness = -distance(a, b);
  if (world.affinity === 'neutral') return nearness;
  const sharedRoles = a.roles.filter((role) => b.roles.includes(role)).length;
  const sharedGesture = a.gesture === b.gesture ? SHARED_GESTURE_UNITS : 0;
  return nearness + sharedRoles * SHARED_ROLE_UNITS + sharedGesture;
}

function hasEnergy(resident: Resident): boolean {
  return resident.energy >= WORLD_RULES.inviteEnergy;
}

function invites(resident: Resident, partner: Resident): boolean {
  return resident.invitation?.partnerId === partner.id;
}
