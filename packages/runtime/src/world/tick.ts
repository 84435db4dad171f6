import { inviteByAffinity } from './affinity.js';
import { areAdjacent } from './lattice.js';
import { endPair, endProposal, unlink } from './links.js';
import { move } from './movement.js';
import { WORLD_RULES } from './rules.js';
import type { Pair, Proposal, Resident, World } from './types.js';
import { logEvent, parentsOf } from './world.js';

/** One tick. Residents act on the state that the caller saw; then the clock and energy move. */
export function tick(draft: World): void {
  inviteByAffinity(draft);
  move(draft);
  const energyChanges =
    (draft.tick + 1) % WORLD_RULES.energyPeriodTicks === 0
      ? draft.residents.map((resident) => [resident, energyChange(draft, resident)] as const)
      : [];
  draft.tick += 1;
  for (const [resident, change] of energyChanges) changeEnergy(draft, resident, change);
  for (const pair of draft.pairs) court(draft, pair);
  expire(draft);
}

function energyChange(world: World, resident: Resident): number {
  if (resident.resting || world.tick < resident.nurseryUntil) return 4;
  if (world.pairs.some((pair) => pair.parentResidents.includes(resident.id))) return -2;
  return world.tick < resident.cooldownUntil ? 2 : -1;
}

function changeEnergy(draft: World, resident: Resident, change: number): void {
  resident.energy = Math.min(resident.energy + change, WORLD_RULES.maxEnergy);
  const threshold = resident.resting ? WORLD_RULES.wakeEnergy : WORLD_RULES.restBelowEnergy;
  const resting = resident.energy < threshold;
  if (resting === resident.resting) return;
  resident.resting = resting;
  logEvent(draft, resting ? 'resting' : 'rested', [resident.id]);
  if (resting) unlink(draft, resident);
}

function court(draft: World, pair: Pair): void {
  const [a, b] = parentsOf(draft, pair);
  pair.togetherTicks = areAdjacent(a, b) ? pair.togetherTicks + 1 : 0;
  pair.met ||= pair.togetherTicks > 0;
  const allowedTicks = pair.met ? WORLD_RULES.pairTicks : WORLD_RULES.meetingTicks;
  if (pair.togetherTicks >= WORLD_RULES.courtshipTicks) {
    draft.pairs = draft.pairs.filter((each) => each !== pair);
    propose(draft, a, b);
  } else if (draft.tick - pair.startedAt >= allowedTicks) {
    endPair(draft, pair, 'pair-expired');
  }
}

function propose(draft: World, a: Resident, b: Resident): void {
  draft.totalProposals += 1;
  const proposal: Proposal = {
    id: `proposal-${draft.totalProposals}`,
    parentResidents: [a.id, b.id],
    artifactIds: [a.artifactId, b.artifactId],
    intentHashes: [a.intentHash, b.intentHash],
    epochs: [a.epoch, b.epoch],
    expiry: draft.tick + WORLD_RULES.proposalTicks,
  };
  draft.proposals.push(proposal);
  a.cooldownUntil = b.cooldownUntil = draft.tick + WORLD_RULES.cooldownTicks;
  logEvent(draft, 'proposed', proposal.parentResidents, proposal.id);
}

function expire(draft: World): void {
  for (const resident of draft.residents) {
    if (!resident.invitation || draft.tick < resident.invitation.expiry) continue;
    logEvent(draft, 'invitation-expired', [resident.id, resident.invitation.partnerId]);
    resident.invitation = null;
  }
  for (const proposal of draft.proposals) {
    if (draft.tick >= proposal.expiry) endProposal(draft, proposal, 'proposal-expired');
  }
}
