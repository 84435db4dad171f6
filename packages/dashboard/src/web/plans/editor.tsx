import type { Span } from '@counterfoil/runtime';
import type { ComponentChild, JSX } from 'preact';
import { Choice } from '../display/controls.js';
import { Card } from '../display/layout.js';
import { Badge } from '../display/states.js';
import { Text } from '../display/text.js';
import { EXAMPLES, type Draft, type Plan } from './draft.js';

interface EditorProps {
  readonly draft: Draft;
  readonly plan: Plan;
  readonly selected: string | undefined;
  readonly edit: (change: Partial<Draft>) => void;
}

const REPEATS = ['1', '2', '3', '4', '5', '6', '7', '8'];

export function Editor({ draft, plan, selected, edit }: EditorProps): JSX.Element {
  const { artifact, diagnostics, assumptions } = plan;
  const marked = artifact
    ? artifact.sourceMap.filter(({ nodeId }) => nodeId === selected)
    : diagnostics;
  const spans = marked.flatMap(({ span }) => span ?? []);
  const badge = draft.recovered ? (
    <Badge tone="busy">Showing a recovered program</Badge>
  ) : (
    <Badge tone={artifact ? 'good' : 'bad'}>{artifact ? 'Checks out' : 'Needs a fix'}</Badge>
  );
  return (
    <Card title="Thought" aside={badge}>
      <div class={artifact ? 'editor' : 'editor faulty'}>
        <pre aria-hidden="true">{underline(`${draft.thought} `, spans)}</pre>
        <textarea
          aria-label="Your thought"
          aria-invalid={!artifact}
          aria-describedby="diagnostics"
          spellcheck={false}
          value={draft.thought}
          onInput={(event) => edit({ thought: event.currentTarget.value })}
        />
      </div>
      <ul id="diagnostics" aria-live="polite">
        {diagnostics.map(({ message }, index) => (
          <li key={index} class="notice bad">
            <Text>{message}</Text>
          </li>
        ))}
        {assumptions.map((assumption, index) => (
          <li key={index} class="muted">
            Assumed: <Text>{assumption}</Text>
          </li>
        ))}
      </ul>
      <div class="row spread">
        <div class="row">
          <span class="muted">Try</span>
          {Object.entries(EXAMPLES).map(([name, thought]) => (
            <button key={name} class="chip" onClick={() => edit({ thought })}>
              {name}
            </button>
          ))}
        </div>
        <Choice
          label="Cycles"
          value={String(draft.repeats)}
          options={REPEATS}
          choose={(repeats) => edit({ repeats: Number(repeats) })}
        />
      </div>
    </Card>
  );
}

/** A copy of the text that lies under the field and carries its marks. */
function underline(text: string, spans: readonly Span[]): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let at = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const start = Math.max(at, span.start);
    // Something that is missing has an empty span, and is marked on the next character.
    const end = Math.max(span.end, span.start + 1);
    if (end <= start) continue;
    parts.push(text.slice(at, start), <u>{text.slice(start, end)}</u>);
    at = end;
  }
  return [...parts, text.slice(at)];
}
