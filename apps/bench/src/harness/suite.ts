/** Related workloads, which make one table. */
export interface Suite {
  readonly name: string;
  readonly workloads: readonly Workload[];
  /** The least geometric mean of the leads, each taken over the fastest peer that has a target. */
  readonly meanTarget?: number;
  /** For work that waits so much that the compiler takes longer to optimise it. */
  readonly warmUpMs?: number;
  /** Takes minutes, so it runs only when the filter names it. */
  readonly isLong?: boolean;
}

/** One job, done by Counterfoil and by each peer. */
export interface Workload {
  readonly name: string;
  readonly ours: Start;
  readonly peers: readonly Peer[];
  /** A target in time, for an item, where there is no peer. */
  readonly mostMs?: number;
  readonly needs?: 'postgres' | 'vectors';
  /** For a job so long that it needs no warm-up, and allows only this many rounds. */
  readonly coldRounds?: number;
}

/** What a workload is measured beside. */
export interface Peer {
  readonly name: string;
  readonly start: Start;
  readonly target?: Target;
}

/** Ours is to be at least so many times as fast, or to take at most so many times as long. */
export type Target = { readonly faster: number } | { readonly within: number };

/** Sets one side up, untimed, in a process of its own. It imports what it measures. */
export type Start = (fixtures: Fixtures) => Contender | Promise<Contender>;

/** One side of a workload. */
export interface Contender {
  /** The timed work. */
  run(): unknown;
  /** Throws unless the work was really done. It gets the last result of each round. */
  check(result: unknown): unknown;
  /** How many items one `run` handles. Times are given for one item. Default: 1. */
  readonly items?: number;
  /** The work is done elsewhere, so this process's memory says nothing about it. */
  readonly isRemote?: boolean;
}

/** What the main process provides. */
export interface Fixtures {
  /** An empty folder of this side's own. */
  readonly folder: string;
  /** The origin of a stand-in for a model's API. */
  readonly modelUrl: string;
  /** Empty unless the workload needs it. */
  readonly postgresUrl: string;
  /** The path of the reference SDK's benchmark intents. */
  readonly intentsFile: string;
}
