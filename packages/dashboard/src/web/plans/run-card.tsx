import { Runtime, type Artifact, type ExecutionRecord } from '@counterfoil/runtime';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../display/controls.js';
import { Card } from '../display/layout.js';
import { Problem } from '../display/states.js';
import { Body } from '../runs/crossing-card.js';
import { attempt } from '../shell/use-load.js';

interface RunCardProps {
  readonly artifact: Artifact;
  readonly record: ExecutionRecord | undefined;
  readonly cycle: number;
  readonly setRecord: (record: ExecutionRecord) => void;
  readonly setCycle: (cycle: number) => void;
}

/** The runtime that holds each record, which reproducing it needs. */
const keepers = new WeakMap<ExecutionRecord, Runtime>();

export function RunCard({
  artifact,
  record: latest,
  cycle,
  setRecord,
  setCycle,
}: RunCardProps): JSX.Element {
  const [error, setError] = useState<Error>();
  const record = latest?.source === artifact.source ? latest : undefined;
  const keeper = record && keepers.get(record);
  const execute = (runtime: Runtime, work: (runtime: Runtime) => ExecutionRecord): void => {
    const result = attempt(() => work(runtime));
    setError(result.error);
    if (!result.value) return;
    keepers.set(result.value, runtime);
    setRecord(result.value);
  };
  const run = (): void =>
    execute(new Runtime(), (runtime) =>
      runtime.run(runtime.recover({ source: artifact.source }).id),
    );
  const buttons = (
    <span class="row">
      <button
        disabled={!keeper}
        onClick={() =>
          keeper && execute(keeper, (runtime) => runtime.reproduce(artifact.id, record.id).record)
        }
      >
        Reproduce
      </button>
      <button class="primary" onClick={run}>
        Run
      </button>
    </span>
  );
  return (
    <Card title="Result" aside={buttons}>
      {error && <Problem error={error} />}
      {record ? (
        <Outcome artifact={artifact} record={record} cycle={cycle} setCycle={setCycle} />
      ) : (
        <p class="muted">
          {latest
            ? 'The plan has changed since it ran. Run it again.'
            : 'Run the plan to see what it gives.'}
        </p>
      )}
    </Card>
  );
}

function Outcome(
  props: Omit<RunCardProps, 'setRecord'> & { record: ExecutionRecord },
): JSX.Element {
  const { artifact, record, cycle, setCycle } = props;
  const { tasks } = record.result;
  const { output = [], effects = [] } = tasks[cycle] ?? {};
  return (
    <>
      {record.parentRecordId && (
        <p class="notice good" role="status">
          Reproduced: the program wrote out its own source, and that copy gave the same results.
        </p>
      )}
      {tasks.length > 1 && (
        <Choice
          label="Cycle shown"
          value={String(cycle + 1)}
          options={tasks.map((_, index) => String(index + 1))}
          choose={(chosen) => setCycle(Number(chosen) - 1)}
        />
      )}
      <Body
        title="Output"
        of={Object.fromEntries(
          artifact.graph.outputs.map((id, index) => [id, output[index] ?? null]),
        )}
      />
      {effects.length > 0 && (
        <Body
          title="Simulated actions"
          of={effects.map(({ action, payload }) => ({ action, payload }))}
        />
      )}
    </>
  );
}
