import type {
  Graph,
  OffspringCandidate,
  OffspringInput,
  OffspringRecipe,
  Proposal,
} from '@counterfoil/runtime';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { REDUCED_MOTION } from '../bodies/use-animation.js';
import { Choice } from '../display/controls.js';
import { Problem } from '../display/states.js';
import { Text } from '../display/text.js';
import { attempt } from '../shell/use-load.js';
import { Family, Figure, RECIPES } from './family.js';
import type { Ranch } from './ranch.js';

/** What the keeper chooses of a child. */
interface Wish {
  readonly kind: OffspringRecipe['kind'];
  readonly isSwapped: boolean;
  readonly donor?: string | undefined;
  readonly recipient?: string | undefined;
  readonly nonce: number;
}

/** A preview of a proposal's child, which can be reshaped and then admitted. */
export function Offspring(props: {
  ranch: Ranch;
  proposal: Proposal;
  onClose: () => void;
}): JSX.Element {
  const { ranch, proposal } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const [wish, setWish] = useState<Wish>({ kind: 'merge', isSwapped: false, nonce: 1 });
  const [error, setError] = useState<Error>();
  const { input, joints } = useMemo(() => inputOf(ranch, proposal, wish), [wish]);
  const preview = useMemo(() => ranch.runtime.offspringPreview(input), [input]);
  const candidate = preview.status === 'ready' ? preview.candidate : undefined;
  const { diagnostics } = preview.status === 'ready' ? preview.candidate : preview;
  const admit = (child: OffspringCandidate): void => {
    const { error: refusal } = attempt(() => ranch.admit(input, child));
    setError(refusal);
    if (!refusal) dialog.current?.close();
  };
  return (
    <dialog class="broad" ref={dialog} aria-label="Offspring preview" onClose={props.onClose}>
      <div class="stack">
        <h2>Offspring preview</h2>
        <Family ranch={ranch} parents={input.parents}>
          {candidate ? (
            <Figure
              name="Their child"
              artifact={candidate.child}
              isMoving={!REDUCED_MOTION.matches}
            />
          ) : (
            <p>This recipe gives no child. Try another.</p>
          )}
        </Family>
        <WishForm wish={wish} joints={joints} setWish={setWish} />
        {diagnostics.map(({ message }, index) => (
          <p key={index} class={candidate ? 'muted' : 'notice bad'}>
            <Text>{message}</Text>
          </p>
        ))}
        {error && <Problem error={error} />}
        <div class="row pager">
          <button onClick={() => dialog.current?.close()}>Not now</button>
          <button
            class="primary"
            disabled={!candidate}
            onClick={() => candidate && admit(candidate)}
          >
            Admit to the ranch
          </button>
        </div>
      </div>
    </dialog>
  );
}

/** The nodes at which a recipe can join the parents. */
interface Joints {
  readonly donors: readonly string[];
  readonly recipients: readonly string[];
}

function WishForm({
  wish,
  joints,
  setWish,
}: {
  wish: Wish;
  joints: Joints;
  setWish: (wish: Wish) => void;
}): JSX.Element {
  const { donors, recipients } = joints;
  const fresh = { ...wish, donor: undefined, recipient: undefined };
  return (
    <div class="row settings">
      <Choice
        label="Recipe"
        value={wish.kind}
        options={Object.keys(RECIPES) as Wish['kind'][]}
        textOf={(kind) => RECIPES[kind]}
        choose={(kind) => setWish({ ...fresh, kind })}
      />
      {(wish.kind === 'compose' || wish.kind === 'mate') && (
        <>
          <Choice
            label="Take from the first"
            value={wish.donor ?? donors[0] ?? ''}
            options={donors}
            choose={(donor) => setWish({ ...wish, donor })}
          />
          <Choice
            label="Replace in the second"
            value={wish.recipient ?? recipients[0] ?? ''}
            options={recipients}
            choose={(recipient) => setWish({ ...wish, recipient })}
          />
        </>
      )}
      <button onClick={() => setWish({ ...fresh, isSwapped: !wish.isSwapped })}>
        Swap parents
      </button>
      <button onClick={() => setWish({ ...wish, nonce: wish.nonce + 1 })}>Another body</button>
    </div>
  );
}

function inputOf(
  ranch: Ranch,
  proposal: Proposal,
  wish: Wish,
): { input: OffspringInput; joints: Joints } {
  const order = <Item,>([a, b]: readonly [Item, Item]): [Item, Item] =>
    wish.isSwapped ? [b, a] : [a, b];
  const pin = (at: 0 | 1) => ({
    artifactId: proposal.artifactIds[at],
    intentHash: proposal.intentHashes[at],
  });
  const parents = order([pin(0), pin(1)]);
  const graphOf = (at: 0 | 1): Graph => ranch.program(parents[at].artifactId).artifact.graph;
  const ids = ({ nodes }: Pick<Graph, 'nodes'>): string[] => nodes.map(({ id }) => id);
  const joints =
    wish.kind === 'compose'
      ? {
          donors: graphOf(0).outputs,
          recipients: ids({ nodes: graphOf(1).nodes.filter(({ op }) => op === 'literal') }),
        }
      : { donors: ids(graphOf(0)), recipients: ids(graphOf(1)) };
  const { donor = joints.donors[0] ?? '', recipient = joints.recipients[0] ?? '' } = wish;
  const recipes: Record<Wish['kind'], OffspringRecipe> = {
    merge: { kind: 'merge' },
    compose: { kind: 'compose', donorOutput: donor, recipientInput: recipient },
    mate: { kind: 'mate', donorNode: donor, replaceNode: recipient },
    body: { kind: 'body', base: 0 },
  };
  const origin = {
    kind: 'pairing',
    worldId: ranch.world.id,
    proposalId: proposal.id,
    parentResidents: order(proposal.parentResidents),
    epochs: order(proposal.epochs),
  } as const;
  return {
    joints,
    input: {
      parents,
      recipe: recipes[wish.kind],
      nonce: wish.nonce,
      style: { mutation: 'gentle' },
      origin,
    },
  };
}
