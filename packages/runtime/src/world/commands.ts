import { QuinelingError } from '@counterfoil/qdl-compiler';
import { MAX_WORLD_COUNTER, type WorldCommand } from '@counterfoil/schemas';
import { endProposal, engagedIds, invite, whyUnavailable } from './links.js';
import { addResident, raiseEpoch } from './residents.js';
import { ARENA, WORLD_RULES } from './rules.js';
import { tick } from './tick.js';
import type { CommandOutcome, Resident, ResidentProfile, World } from './types.js';
import { counterStopped, logEvent, residentOf } from './world.js';

const RESIDENT_PATH = '$.command.residentId';
const PARTNER_PATH = '$.command.partnerId';

/** Carries out one command on a draft. `profileOf` throws for an artifact that is not stored. */
export function applyCommand(
  draft: World,
  command: WorldCommand,
  profileOf: (artifactId: string) => ResidentProfile,
): CommandOutcome {
  const named = (id: string): Resident => residentOf(draft, id, RESIDENT_PATH);
  switch (command.kind) {
    case 'import':
      return { residentId: importResident(draft, profileOf(command.artifactId)).id };
    case 'retire':
      retire(draft, named(command.residentId));
      return { residentId: command.residentId };
    case 'participate':
      participate(draft, named(command.residentId), command.enabled);
      return { residentId: command.residentId };
    case 'invite':
      inviteByCommand(
        draft,
        named(command.residentId),
        residentOf(draft, command.partnerId, PARTNER_PATH),
      );
      return { residentId: command.residentId };
    case 'cancelProposal':
      cancelProposal(draft, command.proposalId);
      return { proposalId: command.proposalId };
    case 'advance':
      return { appliedTicks: advance(draft, command.ticks) };
  }
}

function importResident(draft: World, profile: ResidentProfile): Resident {
  // Beside the last arrival, so that two imports in a row are near enough to meet.
  const near = draft.residents.at(-1) ?? { x: ARENA.width / 2, y: ARENA.height / 2 };
  const energy = WORLD_RULES.importEnergy;
  const resident = addResident(draft, profile, { near, energy, nurseryUntil: 0 });
  logEvent(draft, 'imported', [resident.id]);
  return resident;
}

function advance(draft: World, ticks: number): number {
  const appliedTicks = Math.min(ticks, MAX_WORLD_COUNTER - draft.tick);
  if (appliedTicks === 0) throw counterStopped('tick');
  for (let count = 0; count < appliedTicks; count++) tick(draft);
  return appliedTicks;
}

function cancelProposal(draft: World, proposalId: string): void {
  const proposal = draft.proposals.find(({ id }) => id === proposalId);
  if (!proposal) {
    throw new QuinelingError(
      'stale-state',
      `The world has no live proposal ${JSON.stringify(proposalId)}. Inspect it for those it has.`,
      { path: '$.command.proposalId' },
    );
  }
  endProposal(draft, proposal, 'proposal-cancelled');
}

function retire(draft: World, resident: Resident): void {
  raiseEpoch(draft, resident, 'retired');
  draft.residents = draft.residents.filter((each) => each !== resident);
}

function participate(draft: World, resident: Resident, enabled: boolean): void {
  resident.enabled = enabled;
  if (enabled) logEvent(draft, 'enabled', [resident.id]);
  else raiseEpoch(draft, resident, 'withdrawn');
}

function inviteByCommand(draft: World, resident: Resident, partner: Resident): void {
  const refuse = (who: Resident, reason: string, path: string): QuinelingError =>
    new QuinelingError(
      'invalid-input',
      `${who.id} ${reason}. An invitation needs two enabled, free adults, and an inviter with energy ${WORLD_RULES.inviteEnergy}.`,
      { path },
    );
  if (partner === resident) throw refuse(resident, 'cannot invite itself', PARTNER_PATH);
  const engaged = engagedIds(draft);
  for (const [who, path] of [
    [resident, RESIDENT_PATH],
    [partner, PARTNER_PATH],
  ] as const) {
    const reason = whyUnavailable(draft, who, engaged);
    if (reason) throw refuse(who, reason, path);
  }
  if (resident.energy < WORLD_RULES.inviteEnergy) {
    throw refuse(resident, `has energy ${resident.energy}`, RESIDENT_PATH);
  }
  invite(draft, resident, partner);
}
