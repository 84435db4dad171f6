import type { ChainHead, CommitOutcome } from '../journal/journal.js';

/**
 * A witness, outside the journal, of how far each workflow's chain of checkpoints has come.
 *
 * The journal orders checkpoints and the anchor follows it, so any worker can bring the anchor up
 * to date after any crash. A head's hash commits to every checkpoint before it and is salted, so
 * one write anchors many checkpoints and reveals only their number. The gate checks that the new
 * head descends from the old one; an anchor only compares and sets.
 *
 * Each method must settle in bounded time. `describeAnchor` in `action-gates/testing` holds an
 * implementation to this contract.
 */
export interface Anchor {
  /** The workflow's committed head (with the confirmations asked for), or `GENESIS` if it has none. */
  head(workflow: string): Promise<ChainHead>;

  /**
   * Moves the head from `from` to `to`, whose sequence is higher by one or more.
   *
   * Resolves `committed` once `head` would return `to` or a later head. Resolves `conflict` if the
   * head was not `from`, once `head` shows that it has moved. Rejects for anything else (paused,
   * not a writer, unreachable, never mined), with a message that names the cause; the write may
   * still land later, which is harmless. Calls for different workflows may overlap.
   */
  extend(workflow: string, from: ChainHead, to: ChainHead): Promise<CommitOutcome>;

  /** Rejects if, right now, the workflow is paused or this writer may not extend it. */
  assertWritable(workflow: string): Promise<void>;

  /**
   * How many workflows have a head other than `GENESIS`. An audit needs this to rule out that a
   * whole workflow, name and all, was erased from the journal.
   */
  workflowCount(): Promise<number>;
}
