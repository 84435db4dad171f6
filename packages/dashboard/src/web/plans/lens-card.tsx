import type { Artifact, LensReading } from '@counterfoil/runtime';
import { lensColor } from '@counterfoil/runtime/render';
import type { JSX } from 'preact';
import { Choice, Field } from '../display/controls.js';
import { Card } from '../display/layout.js';
import { Problem } from '../display/states.js';
import { Text } from '../display/text.js';
import type { Draft, LensSettings } from './draft.js';

interface LensCardProps {
  readonly artifact: Artifact;
  readonly draft: Draft;
  readonly error: Error | undefined;
  readonly readings: readonly LensReading[];
  readonly edit: (change: Partial<Draft>) => void;
}

const MEANINGS: Record<LensReading['status'], readonly [string, string]> = {
  missing: ['Missing', 'Run the plan to take a reading.'],
  stale: ['Stale', 'The plan or its lens has changed. Run it again.'],
  invalid: ['Invalid', 'There is no number here. Choose another step or field.'],
  underflow: ['Underflow', 'The value is below the scale.'],
  overflow: ['Overflow', 'The value is above the scale.'],
  valid: ['Valid', 'The value is on the scale: blue is low, and yellow is high.'],
};

export function LensCard({ artifact, draft, error, readings, edit }: LensCardProps): JSX.Element {
  const { lens } = draft;
  const nodes = artifact.graph.nodes.map(({ id }) => id);
  const node = nodes.includes(lens.node) ? lens.node : '';
  const bind = (name: keyof LensSettings) => ({
    value: lens[name],
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      edit({ lens: { ...lens, [name]: event.currentTarget.value } }),
  });
  return (
    <Card title="Lens">
      {!draft.recovered && (
        <div class="row settings">
          <Choice
            label="Step to read"
            value={node}
            options={['', ...nodes]}
            textOf={(id) => id || 'None'}
            choose={(id) => edit({ lens: { ...lens, node: id } })}
          />
          {node && (
            <>
              <Field label="Field" placeholder="optional" {...bind('path')} />
              <Field label="Low" inputMode="decimal" {...bind('low')} />
              <Field label="High" inputMode="decimal" {...bind('high')} />
            </>
          )}
        </div>
      )}
      {error && <Problem error={error} advice="Give two numbers, the lower one first." />}
      {readings.length === 0 && (
        <p class="muted">A lens colours the body by one step’s value. It is part of the program.</p>
      )}
      {readings.map((reading, index) => (
        <p key={index} class="reading" role="status">
          <i class="dot" style={{ background: lensColor(reading) }} />
          <span>
            <strong>
              {MEANINGS[reading.status][0]}
              {'value' in reading && `: ${reading.value}`}
            </strong>{' '}
            at <Text>{[reading.node, ...reading.path].join('.')}</Text>.{' '}
            {MEANINGS[reading.status][1]}
          </span>
        </p>
      ))}
    </Card>
  );
}
