/** The most that one run, call or file may hold. Sizes count characters of text, or bytes. */
export const TRACE_LIMITS = {
  /** Crossings in one run. */
  crossings: 1_000_000,
  /** One call's arguments, one response, or all the chunks of one stream. */
  bodySize: 128 * 2 ** 20,
  /** A trace or a bundle as text. */
  fileSize: 500 * 2 ** 20,
  /** A runner, a version, a key, a grant, a capability or a call's name. */
  nameLength: 512,
} as const;
