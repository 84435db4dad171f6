import type { CheckedIntent } from '@counterfoil/qdl-compiler';
import { ancestorsOf, refusal } from '@counterfoil/qdl-compiler/internal';
import { QDL_LIMITS, type Intent, type IntentInput, type IntentStep } from '@counterfoil/schemas';
import { graftFaults, survivorsOf, type Graft } from './graft-rules.js';
import type { NodeOrigin } from './types.js';

const MERGE_REPORT_ID = 'merged';

/** A child's task, not yet checked, and where its nodes came from. */
export interface ChildIntent {
  readonly intent: Intent;
  readonly origins: NodeOrigin[];
}

type Parents = readonly [CheckedIntent, CheckedIntent];

/** The nodes that one parent gives, under their new ids. */
interface Share {
  readonly inputs: IntentInput[];
  readonly steps: IntentStep[];
  readonly origins: NodeOrigin[];
}

/** Parent 1 with one node replaced by a node of parent 0 and all that feeds it. */
export function graftedIntent(parents: Parents, graft: Graft): ChildIntent {
  const [donor, recipient] = parents;
  const faults = graftFaults(graft, donor, recipient);
  if (faults.length > 0) throw refusal('invalid-offspring', faults);

  const { donated, replaced } = graft;
  const [fromDonor, inRecipient] = [renamer(parents, 0), renamer(parents, 1)];
  const fromRecipient = (id: string): string =>
    id === replaced.id ? fromDonor(donated.id) : inRecipient(id);
  return joined(
    parents,
    [
      shareOf(parents, 0, fromDonor, ancestorsOf(donor.graph.nodes, [donated.id])),
      shareOf(parents, 1, fromRecipient, survivorsOf(recipient, replaced.id)),
    ],
    recipient.graph.outputs.map(fromRecipient),
    `${recipient.graph.name}, taking ${replaced.id} from ${donated.id} of ${donor.graph.name}.`,
  );
}

/** Both parents whole, under one report of their outputs. */
export function mergedIntent(parents: Parents): ChildIntent {
  const [a, b] = parents;
  const [fromA, fromB] = [renamer(parents, 0), renamer(parents, 1)];
  const labels = (prefix: string, { graph }: CheckedIntent): string[] =>
    graph.outputs.map((_, index) => `${prefix}${index}`);
  const report: IntentStep = {
    id: MERGE_REPORT_ID,
    op: 'report',
    inputs: [...a.graph.outputs.map(fromA), ...b.graph.outputs.map(fromB)],
    params: { labels: [...labels('a', a), ...labels('b', b)] },
  };
  const origin = { nodeId: report.id, parent: null, parentNodeId: null };
  return joined(
    parents,
    [
      shareOf(parents, 0, fromA),
      shareOf(parents, 1, fromB),
      { inputs: [], steps: [report], origins: [origin] },
    ],
    [report.id],
    `Report the outputs of ${a.graph.name} and of ${b.graph.name}.`,
  );
}

/** A node's id in a child says which parent it came from, and its place in that parent's graph. */
function renamer(parents: Parents, parent: 0 | 1): (id: string) => string {
  const { nodes } = parents[parent].graph;
  return (id) => `p${parent}n${nodes.findIndex((node) => node.id === id)}`;
}

function shareOf(
  parents: Parents,
  parent: 0 | 1,
  rename: (id: string) => string,
  kept?: Set<string>,
): Share {
  const isKept = ({ id }: { id: string }): boolean => kept?.has(id) ?? true;
  const { intent, graph } = parents[parent];
  const inputs = intent.inputs.filter(isKept);
  // In the order that they ran, so that a graft cannot change the order of actions.
  const steps = graph.nodes.filter((node) => node.op !== 'literal').filter(isKept);
  return {
    inputs: inputs.map((input) => ({ ...input, id: rename(input.id) })),
    // `map` keeps the length of a tuple of ports, but not its type.
    steps: steps.map(
      (step) => ({ ...step, id: rename(step.id), inputs: step.inputs.map(rename) }) as IntentStep,
    ),
    origins: [...inputs, ...steps].map(({ id }) => ({
      nodeId: rename(id),
      parent,
      parentNodeId: id,
    })),
  };
}

function joined(
  parents: Parents,
  shares: Share[],
  outputs: string[],
  thought: string,
): ChildIntent {
  return {
    intent: {
      format: 'quineling-intent',
      name: parents.map(({ graph }) => halfName(graph.name)).join(' × '),
      thought,
      inputs: shares.flatMap(({ inputs }) => inputs),
      steps: shares.flatMap(({ steps }) => steps),
      outputs,
      assumptions: [...new Set(parents.flatMap(({ intent }) => intent.assumptions ?? []))],
    },
    origins: shares.flatMap(({ origins }) => origins),
  };
}

function halfName(name: string): string {
  const room = QDL_LIMITS.nameLength / 2 - 2;
  if (name.length <= room) return name;
  // The cut may fall inside a surrogate pair.
  return `${name.slice(0, room - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
