/** The exit codes of every command. */
export const EXIT = { done: 0, failed: 1, usage: 2, suspended: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A command's result, for programs and for people. */
export interface Report {
  /** What `--json` prints. */
  readonly json: unknown;
  /** What is printed otherwise; without it, the JSON. Outside text must have passed `visible`. */
  readonly text?: () => Lines;
  /** A listing that has more entries than its `--limit`. */
  readonly isCut?: boolean;
  readonly exitCode?: ExitCode;
}

/** Lines of output. Those that are `undefined` or `false` are left out. */
export type Lines = readonly (string | false | undefined)[];
