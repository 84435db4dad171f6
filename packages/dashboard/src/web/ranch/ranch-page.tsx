import type { Proposal } from '@counterfoil/runtime';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { REDUCED_MOTION } from '../bodies/use-animation.js';
import { formatCount } from '../display/format.js';
import { Card, Heading } from '../display/layout.js';
import { Problem } from '../display/states.js';
import { Text } from '../display/text.js';
import { attempt, type Loaded } from '../shell/use-load.js';
import { Arena } from './arena.js';
import { Lineage } from './family.js';
import { Offspring } from './offspring.js';
import { Ranch } from './ranch.js';
import { Residents } from './residents.js';

const TICK_MS = 100;

/** Outlives the page, so that a look at another view loses no one. */
const ranch = new Ranch();

export function RanchPage(): JSX.Element {
  const [isPlaying, setPlaying] = useState(!REDUCED_MOTION.matches);
  const [opened, open] = useState<Proposal>();
  const [{ error }, setOutcome] = useState<Loaded<unknown>>({});
  const act = (change: () => unknown): void => setOutcome(attempt(change));
  // The clock stops for a preview, or the proposal could lapse while it is being read.
  const isRunning = isPlaying && !opened;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => {
      const tick = attempt(() => ranch.send({ kind: 'advance', ticks: 1 }));
      setOutcome((last) => ({ error: tick.error ?? last.error }));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  return (
    <>
      <Heading
        title="Ranch"
        lead="Programs meet, pair and propose offspring. None is born unless you admit it. A reload starts afresh."
      >
        <button onClick={() => act(() => ranch.skipToProposal())}>Skip to a proposal</button>
        <button onClick={() => setPlaying(!isPlaying)}>{isPlaying ? 'Pause' : 'Play'}</button>
      </Heading>
      <div class="split ranch">
        <div class="stack">
          <Arena ranch={ranch} isMoving={isRunning} />
          <Lineage ranch={ranch} count={ranch.births.length} />
        </div>
        <div class="stack">
          {error && <Problem error={error} />}
          <Proposals open={open} />
          <Residents ranch={ranch} act={act} />
        </div>
      </div>
      {opened && <Offspring ranch={ranch} proposal={opened} onClose={() => open(undefined)} />}
    </>
  );
}

function Proposals({ open }: { open: (proposal: Proposal) => void }): JSX.Element {
  const { proposals, tick } = ranch.world;
  return (
    <Card title="Proposals">
      {proposals.length === 0 && (
        <p class="muted">
          None yet. A pair proposes after some time side by side: wait, or skip to a proposal.
        </p>
      )}
      <ul class="roster">
        {proposals.map((proposal) => (
          <li key={proposal.id}>
            <div>
              <strong>
                <Text>{proposal.parentResidents.map((id) => ranch.nameOf(id)).join(' and ')}</Text>
              </strong>
              <small>Lapses in {formatCount(proposal.expiry - tick, 'tick')}</small>
            </div>
            <button class="primary" onClick={() => open(proposal)}>
              Preview
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
