import { WORLD_RULES } from './rules.js';
import type { Pair, Proposal, Resident, World } from './types.js';
import { logEvent } from './world.js';

/** The residents that are in a pair or a proposal. */
export function engagedIds(world: World): Set<string> {
  const ids = new Set<string>();
  for (const { parentResidents } of [...world.pairs, ...world.proposals]) {
    ids.add(parentResidents[0]).add(parentResidents[1]);
  }
  return ids;
}

/** Why a resident cannot be invited, if it cannot. To invite, it needs energy too. */
export function whyUnavailable(
  world: World,
  resident: Resident,
  engaged: ReadonlySet<string>,
): string | undefined {
  if (!resident.enabled) return 'is disabled';
  if (resident.resting) return 'is resting';
  if (world.tick < resident.nurseryUntil) return 'is in the nursery';
  if (engaged.has(resident.id)) return 'already has a partner';
  if (world.tick < resident.cooldownUntil) return 'is in cooldown';
  return undefined;
}

/** Replaces the resident's invitation, and makes a pair if that makes it mutual. */
export function invite(draft: World, resident: Resident, partner: Resident): void {
  resident.invitation = { partnerId: partner.id, expiry: draft.tick + WORLD_RULES.invitationTicks };
  logEvent(draft, 'invited', [resident.id, partner.id]);
  if (partner.invitation?.partnerId !== resident.id) return;

  const isElder = draft.residents.indexOf(resident) < draft.residents.indexOf(partner);
  const parentResidents: Pair['parentResidents'] = isElder
    ? [resident.id, partner.id]
    : [partner.id, resident.id];
  dropInvitations(draft, resident);
  dropInvitations(draft, partner);
  draft.pairs.push({ parentResidents, startedAt: draft.tick, met: false, togetherTicks: 0 });
  logEvent(draft, 'paired', parentResidents);
}

/** Ends a resident's invitations, both ways, and its pair and proposal. */
export function unlink(draft: World, resident: Resident): void {
  dropInvitations(draft, resident);
  const pair = draft.pairs.find((each) => each.parentResidents.includes(resident.id));
  if (pair) endPair(draft, pair, 'pair-cancelled');
  const proposal = draft.proposals.find((each) => each.parentResidents.includes(resident.id));
  if (proposal) endProposal(draft, proposal, 'proposal-cancelled');
}

export function endPair(draft: World, pair: Pair, why: 'pair-cancelled' | 'pair-expired'): void {
  draft.pairs = draft.pairs.filter((each) => each !== pair);
  logEvent(draft, why, pair.parentResidents);
}

export function endProposal(
  draft: World,
  proposal: Proposal,
  why: 'proposal-cancelled' | 'proposal-expired',
): void {
  draft.proposals = draft.proposals.filter((each) => each !== proposal);
  logEvent(draft, why, proposal.parentResidents, proposal.id);
}

function dropInvitations(draft: World, resident: Resident): void {
  for (const each of draft.residents) {
    if (each === resident || each.invitation?.partnerId === resident.id) each.invitation = null;
  }
}
