import { isJsonObject, type Json } from '@counterfoil/canonical-json';
import { readBundle, TRACE_LIMITS, type Bundle } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FileButton } from '../display/controls.js';
import { Card, Heading } from '../display/layout.js';
import { Empty, Show } from '../display/states.js';
import { Text } from '../display/text.js';
import { Value } from '../display/value.js';
import { readFile } from '../shell/read-file.js';
import { linkTo } from '../shell/route.js';
import { useLoad } from '../shell/use-load.js';
import { TraceHeading, TraceView } from './trace-view.js';
import { VerdictStub } from './verdict-stub.js';
import { judgeFile } from './verdict.js';

/** The file last dropped anywhere on the page, and a way to open another. */
export function useDroppedFile(): [File | undefined, (file: File) => void] {
  const [file, setFile] = useState<File>();
  const open = (chosen: File): void => {
    setFile(chosen);
    location.assign(linkTo('file'));
  };
  useEffect(() => {
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => {
      const dropped = event.dataTransfer?.files[0];
      if (!dropped) return;
      event.preventDefault();
      open(dropped);
    };
  }, []);
  return [file, open];
}

export function FilePage(props: {
  file: File | undefined;
  openFile: (file: File) => void;
}): JSX.Element {
  const { file, openFile } = props;
  const read = useLoad(async () => {
    const text = file && (await readFile(file, TRACE_LIMITS.fileSize));
    return text === undefined ? undefined : { text, bundle: readBundle(text) };
  }, [file]);
  const button = <FileButton label="Check a file…" open={openFile} />;
  return (
    <>
      {read.value ? (
        <TraceHeading trace={read.value.bundle.trace}>
          <code>
            <Text>{file?.name ?? ''}</Text>
          </code>
          {button}
        </TraceHeading>
      ) : (
        <Heading title="Check a file" lead="It stays on this machine, and is not stored.">
          {button}
        </Heading>
      )}
      {file ? (
        <Show loaded={read} advice="Choose a file that “counterfoil export” wrote.">
          {(loaded) => loaded && <FileView {...loaded} />}
        </Show>
      ) : (
        <Empty title="No file is open">Drop an exported run anywhere on this page.</Empty>
      )}
    </>
  );
}

function FileView({ bundle, text }: { bundle: Bundle; text: string }): JSX.Element {
  return (
    <div class="stack">
      <VerdictStub subject={bundle} judge={() => judgeFile(bundle, text)} />
      {bundle.actions?.length ? (
        <Card title="Actions, as the file states them">
          <Value of={bundle.actions.map(gistOf)} />
        </Card>
      ) : null}
      <TraceView trace={bundle.trace} />
    </div>
  );
}

/** What an auditor asks of an action. The file may hold anything in its place. */
function gistOf(evidence: Json): Json {
  if (!isJsonObject(evidence)) return evidence;
  const { operationId = null, status = null, input = null, approval = null } = evidence;
  const decision = isJsonObject(approval)
    ? { [approval.status === 'approved' ? 'approved by' : 'rejected by']: approval.by ?? null }
    : {};
  return { operation: operationId, status, input, ...decision };
}
