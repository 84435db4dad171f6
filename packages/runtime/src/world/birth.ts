import { QuinelingError } from '@counterfoil/qdl-compiler';
import type { OffspringInput } from '@counterfoil/schemas';
import { addResident } from './residents.js';
import { WORLD_RULES } from './rules.js';
import type { Proposal, Resident, ResidentProfile, World } from './types.js';
import { logEvent, parentsOf } from './world.js';

/** What a child's input claims of the world that it is to be born in. */
export interface BirthClaim {
  readonly origin: Extract<OffspringInput['origin'], { kind: 'pairing' }>;
  readonly parents: OffspringInput['parents'];
}

/** Spends a proposal and its parents' energy on a new resident of the nursery. */
export function giveBirth(draft: World, claim: BirthClaim, child: ResidentProfile): Resident {
  const proposal = claimedProposal(draft, claim);
  const parents = parentsOf(draft, proposal);
  // Both are enabled, since withdrawing cancels a proposal.
  for (const parent of parents) {
    if (parent.energy < WORLD_RULES.birthEnergy) {
      throw new QuinelingError(
        'stale-state',
        `${parent.id} has energy ${parent.energy}, and a birth needs ${WORLD_RULES.birthEnergy}. It gains some in the cooldown after a proposal.`,
        { path: '$.input.origin.parentResidents' },
      );
    }
    parent.energy -= WORLD_RULES.birthCost;
  }
  const nursery = draft.residents.filter(({ nurseryUntil }) => draft.tick < nurseryUntil);
  if (nursery.length >= WORLD_RULES.maxNursery) {
    throw new QuinelingError(
      'resource-limit',
      `The nursery has its ${WORLD_RULES.maxNursery} children. Advance until one has grown, or retire one.`,
    );
  }
  const resident = addResident(draft, child, {
    near: parents[0],
    energy: WORLD_RULES.childEnergy,
    nurseryUntil: draft.tick + WORLD_RULES.nurseryTicks,
  });
  draft.proposals = draft.proposals.filter((each) => each !== proposal);
  logEvent(draft, 'born', [resident.id, ...proposal.parentResidents], proposal.id);
  return resident;
}

function claimedProposal(world: World, { origin, parents }: BirthClaim): Proposal {
  const stale = (message: string): QuinelingError =>
    new QuinelingError('stale-state', `${message} Inspect the world for its live proposals.`, {
      path: '$.input.origin',
    });
  const proposal = world.proposals.find(({ id }) => id === origin.proposalId);
  if (!proposal)
    throw stale('That proposal was used or cancelled, has expired, or was never made.');

  // Either resident may be parent 0, or only the elder could ever be a donor.
  const isAt = (claimed: 0 | 1, proposed: 0 | 1): boolean =>
    origin.parentResidents[claimed] === proposal.parentResidents[proposed] &&
    origin.epochs[claimed] === proposal.epochs[proposed] &&
    parents[claimed].artifactId === proposal.artifactIds[proposed] &&
    parents[claimed].intentHash === proposal.intentHashes[proposed];
  if ((isAt(0, 0) && isAt(1, 1)) || (isAt(0, 1) && isAt(1, 0))) return proposal;
  throw stale(`The residents, epochs and parents are not those of ${proposal.id}.`);
}
