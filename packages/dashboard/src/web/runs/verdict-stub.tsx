import type { CheckStatus } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import { Badge, Problem, type Tone } from '../display/states.js';
import { Text } from '../display/text.js';
import { useLoad } from '../shell/use-load.js';
import type { Judgement } from './verdict.js';

const LOOKS: Record<CheckStatus, readonly [Tone, string]> = {
  passed: ['good', 'Passed'],
  failed: ['bad', 'Failed'],
  'not-checked': ['plain', 'Not checked'],
};

const CHECKING: Judgement = {
  tone: 'plain',
  title: 'Checking…',
  summary: 'Wait for the verdict before you rely on this run.',
  checks: [],
};

/** The verdict on `subject`, drawn as a ticket with its counterfoil. */
export function VerdictStub(props: {
  subject: object;
  judge: () => Promise<Judgement>;
}): JSX.Element {
  const { value = CHECKING, error } = useLoad(props.judge, [props.subject]);
  if (error) return <Problem error={error} />;
  return (
    <section class="verdict" aria-label="Verdict" aria-live="polite">
      <div class={`stub ${value.tone}`}>
        <h2>{value.title}</h2>
        <p>{value.summary}</p>
      </div>
      <ul>
        {value.checks.map(({ name, status, note }) => (
          <li key={name}>
            <strong>{name}</strong>
            <Badge tone={LOOKS[status][0]}>{LOOKS[status][1]}</Badge>
            <Text>{note}</Text>
          </li>
        ))}
      </ul>
    </section>
  );
}
