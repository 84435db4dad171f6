import {
  resolveLens,
  type Artifact,
  type ExecutionRecord,
  type LensReading,
} from '@counterfoil/runtime';
import { ROLE_COLORS } from '@counterfoil/runtime/render';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { BodyCanvas } from '../bodies/body-canvas.js';
import { REDUCED_MOTION } from '../bodies/use-animation.js';
import { Card, Heading } from '../display/layout.js';
import { Empty } from '../display/states.js';
import { Text } from '../display/text.js';
import { compileDraft, FIRST_DRAFT, type Draft } from './draft.js';
import { Editor } from './editor.js';
import { Genomes } from './genomes.js';
import { GraphView } from './graph-view.js';
import { LensCard } from './lens-card.js';
import { RunCard } from './run-card.js';

/** Outlives the page, so that a look at another view loses no work. */
let lastDraft = FIRST_DRAFT;

export function PlansPage(): JSX.Element {
  const [draft, setDraft] = useState(lastDraft);
  const [picked, select] = useState<string>();
  const [record, setRecord] = useState<ExecutionRecord>();
  const [chosenCycle, setCycle] = useState(0);
  useEffect(() => void (lastDraft = draft), [draft]);
  const edit = (change: Partial<Draft>): void =>
    setDraft({ ...draft, recovered: undefined, ...change });

  const plan = useMemo(() => compileDraft(draft), [draft]);
  const { artifact } = plan;
  const selected = artifact?.graph.nodes.find(({ id }) => id === picked)?.id;
  const cycle = Math.min(chosenCycle, (record?.result.tasks.length ?? 1) - 1);
  const task = record?.source === artifact?.source ? record?.result.tasks[cycle] : undefined;
  const readings = artifact ? resolveLens(artifact, record, cycle) : [];
  return (
    <>
      <Heading
        title="Plans"
        lead="Write a thought, and see the checked program it becomes. Its actions are only simulated."
      />
      <div class="split plans">
        <div class="stack">
          <Editor draft={draft} plan={plan} selected={selected} edit={edit} />
          {artifact && (
            <>
              <Card title="Steps">
                <GraphView artifact={artifact} task={task} selected={selected} select={select} />
              </Card>
              <RunCard
                artifact={artifact}
                record={record}
                cycle={cycle}
                setRecord={setRecord}
                setCycle={setCycle}
              />
            </>
          )}
          <Genomes artifact={artifact} recover={(recovered) => edit({ recovered })} />
        </div>
        <div class="stack">
          {artifact ? (
            <>
              <Stage artifact={artifact} selected={selected} readings={readings} select={select} />
              <LensCard
                artifact={artifact}
                draft={draft}
                error={plan.lensError}
                readings={readings}
                edit={edit}
              />
            </>
          ) : (
            <Empty title="No body yet">
              Mend the thought, or choose an example, and its body grows here.
            </Empty>
          )}
        </div>
      </div>
    </>
  );
}

interface StageProps {
  readonly artifact: Artifact;
  readonly selected: string | undefined;
  readonly readings: readonly LensReading[];
  readonly select: (nodeId: string | undefined) => void;
}

function Stage({ artifact, selected, readings, select }: StageProps): JSX.Element {
  const [isMoving, setMoving] = useState(!REDUCED_MOTION.matches);
  const view = { selected, lens: readings.length > 0 ? readings : undefined };
  return (
    <section class="stage" aria-label="Body">
      <header class="row spread">
        <h2>
          <Text>{artifact.graph.name}</Text>
        </h2>
        <button onClick={() => setMoving(!isMoving)}>{isMoving ? 'Pause' : 'Animate'}</button>
      </header>
      <BodyCanvas
        artifact={artifact}
        label="The program’s body. Each step owns some of its tissue."
        size={640}
        isMoving={isMoving}
        view={view}
        pick={select}
      />
      <p class="row key">
        {Object.entries(ROLE_COLORS).map(([role, color]) => (
          <span key={role}>
            <i class="dot" style={{ background: color }} /> {role}
          </span>
        ))}
        <span>Click the body to find a step.</span>
      </p>
    </section>
  );
}
