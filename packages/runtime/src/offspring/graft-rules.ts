import { canonicalize } from '@counterfoil/canonical-json';
import type { CheckedIntent } from '@counterfoil/qdl-compiler';
import { ancestorsOf, sameType } from '@counterfoil/qdl-compiler/internal';
import type { Diagnostic, OffspringRecipe } from '@counterfoil/schemas';

/** A node that a recipe names, and the path of that name in the request. */
interface Site {
  readonly id: string;
  readonly path: string;
}

/** A node of parent 0 that takes the place of a node of parent 1. */
export interface Graft {
  readonly kind: 'compose' | 'mate';
  readonly donated: Site;
  readonly replaced: Site;
}

export function graftOf(recipe: Extract<OffspringRecipe, { kind: Graft['kind'] }>): Graft {
  const site = (field: string, id: string): Site => ({ id, path: `$.input.recipe.${field}` });
  return recipe.kind === 'compose'
    ? {
        kind: 'compose',
        donated: site('donorOutput', recipe.donorOutput),
        replaced: site('recipientInput', recipe.recipientInput),
      }
    : {
        kind: 'mate',
        donated: site('donorNode', recipe.donorNode),
        replaced: site('replaceNode', recipe.replaceNode),
      };
}

/** The recipient's nodes that still feed an output once the replaced one is gone. */
export function survivorsOf({ graph }: CheckedIntent, replacedId: string): Set<string> {
  const cut = graph.nodes.map((node) => (node.id === replacedId ? { ...node, inputs: [] } : node));
  const survivors = ancestorsOf(cut, graph.outputs);
  survivors.delete(replacedId);
  return survivors;
}

/** Every rule that a graft breaks. */
export function graftFaults(
  graft: Graft,
  donor: CheckedIntent,
  recipient: CheckedIntent,
): Diagnostic[] {
  const unknown = unknownSites(graft, donor, recipient);
  if (unknown.length > 0) return unknown;
  const survivors = survivorsOf(recipient, graft.replaced.id);
  return [
    ...unlikeTypes(graft, donor, recipient),
    ...donatedActions(graft.donated, donor),
    ...harmedActions(graft.replaced, recipient, survivors),
    ...unusedDonation(graft.replaced, recipient, survivors),
  ];
}

function unknownSites(graft: Graft, donor: CheckedIntent, recipient: CheckedIntent): Diagnostic[] {
  const among = (site: Site, ids: readonly string[], what: string): Diagnostic[] =>
    ids.includes(site.id)
      ? []
      : [
          fault(
            'reference',
            site,
            `${JSON.stringify(site.id)} is not ${what}. Choose one of: ${ids.join(', ')}.`,
          ),
        ];
  const idsOf = (nodes: readonly { id: string }[]): string[] => nodes.map(({ id }) => id);
  return graft.kind === 'compose'
    ? [
        ...among(graft.donated, donor.graph.outputs, 'an output of parent 0'),
        ...among(graft.replaced, idsOf(recipient.intent.inputs), 'an input of parent 1'),
      ]
    : [
        ...among(graft.donated, idsOf(donor.graph.nodes), 'a node of parent 0'),
        ...among(graft.replaced, idsOf(recipient.graph.nodes), 'a node of parent 1'),
      ];
}

function unlikeTypes(
  { donated, replaced }: Graft,
  donor: CheckedIntent,
  recipient: CheckedIntent,
): Diagnostic[] {
  const [given, needed] = [donor.types[donated.id], recipient.types[replaced.id]];
  if (given && needed && sameType(given, needed)) return [];
  const message = `${donated.id} is ${canonicalize(given)}, but ${replaced.id} is ${canonicalize(needed)}. Choose nodes of one type and unit.`;
  return [fault('type', replaced, message)];
}

function donatedActions(donated: Site, { graph }: CheckedIntent): Diagnostic[] {
  const part = ancestorsOf(graph.nodes, [donated.id]);
  return graph.nodes
    .filter(({ id, op }) => op === 'action' && part.has(id))
    .map(({ id }) =>
      fault(
        'donated-action',
        donated,
        `The donated part holds the action ${id}. Donate a node that comes before it.`,
      ),
    );
}

function harmedActions(
  replaced: Site,
  { graph }: CheckedIntent,
  survivors: Set<string>,
): Diagnostic[] {
  return graph.nodes.flatMap((node) => {
    if (node.op !== 'action') return [];
    if (!survivors.has(node.id)) {
      return fault(
        'dropped-action',
        replaced,
        `Replacing ${replaced.id} would drop the action ${node.id}. Replace a node that leaves it in place.`,
      );
    }
    return ancestorsOf(graph.nodes, [node.inputs[0]]).has(replaced.id)
      ? fault(
          'replaced-guard',
          replaced,
          `${replaced.id} feeds the guard of the action ${node.id}. Replace a node outside the guard.`,
        )
      : [];
  });
}

function unusedDonation(
  replaced: Site,
  { graph }: CheckedIntent,
  survivors: Set<string>,
): Diagnostic[] {
  // A report only labels its inputs.
  const operations = graph.nodes.filter(({ id, op }) => op !== 'report' && survivors.has(id));
  const computedOn = ancestorsOf(
    graph.nodes,
    operations.flatMap(({ inputs }) => inputs),
  );
  if (computedOn.has(replaced.id)) return [];
  const message = `Parent 1 computes nothing from ${replaced.id}; it only outputs or reports it. Replace a node that feeds an operation, or merge.`;
  return [fault('unused-donation', replaced, message)];
}

function fault(code: string, { path }: Site, message: string): Diagnostic {
  return { code, path, message };
}
