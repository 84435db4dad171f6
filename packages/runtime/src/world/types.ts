/** A place in the arena, in whole units from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a world knows of a resident's program. */
export interface ResidentProfile {
  artifactId: string;
  /** The digest of the artifact's companion intent, or null while it has none. */
  intentHash: string | null;
  /** The distinct roles of its nodes, sorted. */
  roles: readonly string[];
  gesture: string;
}

/** A program living in a world. `x` and `y` are the centre of its box. */
export interface Resident extends ResidentProfile {
  id: string;
  /** Rises whenever what it agreed to no longer holds: on withdrawal, or a first companion. */
  epoch: number;
  enabled: boolean;
  energy: number;
  /** From falling below energy 20 until it is back at 60. */
  resting: boolean;
  /** The tick at which it is an adult; 0 for an import. */
  nurseryUntil: number;
  cooldownUntil: number;
  invitation: { readonly partnerId: string; readonly expiry: number } | null;
  x: number;
  y: number;
  /** Where its present walk ends; its own place if it is standing. */
  destination: Point;
}

/** Two residents that invited each other. */
export interface Pair {
  parentResidents: readonly [string, string];
  startedAt: number;
  met: boolean;
  /** Ticks in a row spent side by side. */
  togetherTicks: number;
}

/** Leave for one birth, until the tick `expiry`. Its lists are in the order of `parentResidents`. */
export interface Proposal {
  readonly id: string;
  readonly parentResidents: [string, string];
  readonly artifactIds: [string, string];
  readonly intentHashes: [string | null, string | null];
  readonly epochs: [number, number];
  readonly expiry: number;
}

/** What happened to the residents that an event names. */
export type WorldEventKind =
  | 'imported'
  | 'retired'
  | 'enabled'
  | 'withdrawn'
  | 'annotated'
  | 'invited'
  | 'invitation-expired'
  | 'paired'
  | 'pair-expired'
  | 'pair-cancelled'
  | 'proposed'
  | 'proposal-expired'
  | 'proposal-cancelled'
  | 'resting'
  | 'rested'
  | 'born';

/** One line of a world's history. A birth names the child, then its parents. */
export interface WorldEvent {
  readonly tick: number;
  readonly kind: WorldEventKind;
  readonly residentIds: readonly string[];
  readonly proposalId?: string;
}

/** The whole state of a world, as plain data. */
export interface World {
  id: string;
  worldKey: string;
  seed: number;
  affinity: 'structural' | 'neutral';
  tick: number;
  /** Rises by one with each change. A new command names it as `expectedRevision`. */
  revision: number;
  /** The `sequence` of the next new command. */
  nextSequence: number;
  /** In order of arrival. */
  residents: Resident[];
  pairs: Pair[];
  proposals: Proposal[];
  /** The last 256, oldest first. */
  events: WorldEvent[];
  droppedEvents: number;
  /** How many there have ever been, so that no id is used twice. */
  totalResidents: number;
  totalProposals: number;
}

/** What a command did, besides raising the revision. */
export interface CommandOutcome {
  /** The resident that the command added or named. */
  residentId?: string;
  /** The proposal that it cancelled. */
  proposalId?: string;
  /** Fewer than asked only where the tick counter stops. */
  appliedTicks?: number;
}

/** The answer to a command. A repeat of the command gets the same answer. */
export interface WorldCommandResult extends CommandOutcome {
  worldId: string;
  revision: number;
  sequence: number;
  tick: number;
}
