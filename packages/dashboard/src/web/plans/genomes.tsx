import { CounterfoilError } from '@counterfoil/canonical-json';
import { Runtime, type Artifact, type RecoveryInput } from '@counterfoil/runtime';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../display/controls.js';
import { Card } from '../display/layout.js';
import { Problem } from '../display/states.js';
import { readFile } from '../shell/read-file.js';
import { attempt, toError } from '../shell/use-load.js';

const MAX_FILE_BYTES = 16 * 2 ** 20;

export function Genomes(props: {
  artifact: Artifact | undefined;
  recover: (artifact: Artifact) => void;
}): JSX.Element {
  const { artifact, recover } = props;
  const [error, setError] = useState<Error>();
  const open = (file: File): void => {
    setError(undefined);
    readFile(file, MAX_FILE_BYTES)
      .then((text) => recover(new Runtime().recover(recoveryOf(text))))
      .catch((thrown: unknown) => setError(toError(thrown)));
  };
  return (
    <Card title="Genomes">
      <p class="muted">
        Either genome holds the whole program, as waves or as colours, and recovers it with the same
        id.
      </p>
      {artifact && <code>{artifact.id}</code>}
      <div class="row">
        {artifact && (
          <>
            <button onClick={() => save(artifact, 'harmonics')}>Export harmonics</button>
            <button onClick={() => save(artifact, 'colors')}>Export colours</button>
          </>
        )}
        <FileButton label="Recover from a file…" open={open} />
      </div>
      {error && (
        <Problem error={error} advice="Choose an exported genome, or a program’s source." />
      )}
    </Card>
  );
}

/** Tells the three forms apart. The runtime checks the content. */
function recoveryOf(text: string): RecoveryInput {
  const { value, error } = attempt(() => Object(JSON.parse(text)) as object);
  if (!value) throw new CounterfoilError('not-json', 'The file is not JSON.', { cause: error });
  if ('bands' in value) return { harmonics: value as Artifact['harmonics'] };
  return 'pixels' in value ? { colors: value as Artifact['colors'] } : { source: text };
}

function save(artifact: Artifact, genome: 'harmonics' | 'colors'): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(artifact[genome])]));
  const download = `${artifact.id.slice(0, 11)}.${genome}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  URL.revokeObjectURL(href);
}
