/** The arena, in units. A resident is a square box, and its `x` and `y` are the box's centre. */
export const ARENA = { width: 512, height: 320, residentSize: 48 } as const;

/** The limits and timings of a world. Pairs and proposals take two residents each, so 16 at most. */
export const WORLD_RULES = {
  maxResidents: 32,
  maxNursery: 8,
  keptEvents: 256,
  repeatableCommands: 256,

  invitationTicks: 120,
  meetingTicks: 160,
  pairTicks: 240,
  courtshipTicks: 80,
  proposalTicks: 600,
  cooldownTicks: 200,
  nurseryTicks: 200,

  energyPeriodTicks: 20,
  maxEnergy: 100,
  importEnergy: 60,
  childEnergy: 40,
  inviteEnergy: 60,
  birthEnergy: 50,
  birthCost: 30,
  restBelowEnergy: 20,
  wakeEnergy: 60,
} as const;
