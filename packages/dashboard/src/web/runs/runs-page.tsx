import type { RunPage, StoredRun } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FileButton } from '../display/controls.js';
import { formatDuration, formatTime } from '../display/format.js';
import { Heading, Pager, Tabs } from '../display/layout.js';
import { Empty, Show } from '../display/states.js';
import { Text } from '../display/text.js';
import { get } from '../shell/api.js';
import { linkTo, queryOf, type Query } from '../shell/route.js';
import { ALWAYS, useLoad } from '../shell/use-load.js';
import { RunStatus } from './run-status.js';

const FILTERS = {
  '': 'All',
  suspended: 'Waiting',
  running: 'Running',
  failed: 'Failed',
  completed: 'Completed',
};

export function RunsPage({
  query,
  openFile,
}: {
  query: Query;
  openFile: (file: File) => void;
}): JSX.Element {
  const page = useLoad(() => get<RunPage>('runs', query), [queryOf(query)], ALWAYS);
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const toggle = (id: string): void =>
    setTicked(
      ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id].slice(-2),
    );
  const [a, b] = ticked;
  return (
    <>
      <Heading title="Runs" lead="Everything your agents did, step by step, with the proof.">
        <FileButton label="Check a file…" open={openFile} />
        <button
          class="primary"
          disabled={!b}
          onClick={() => location.assign(linkTo('compare', { a, b }))}
        >
          {b ? 'Compare' : 'Tick two runs to compare'}
        </button>
      </Heading>
      <div class="row spread toolbar">
        <Tabs
          label="Status"
          options={FILTERS}
          current={query.status ?? ''}
          hrefOf={(status) => linkTo('runs', { status, idPrefix: query.idPrefix })}
        />
        <input
          type="search"
          aria-label="Find by run id"
          placeholder="Find by run id"
          defaultValue={query.idPrefix}
          onInput={({ currentTarget: { value } }) =>
            location.replace(linkTo('runs', { status: query.status, idPrefix: value.trim() }))
          }
        />
      </div>
      <Show loaded={page}>
        {({ runs, cursor }) =>
          runs.length === 0 ? (
            <Empty title="No runs to show">
              {queryOf(query)
                ? 'Choose All, or clear the search.'
                : 'Start one with “counterfoil run”.'}{' '}
              You can also drop an exported run anywhere on this page to check it.
            </Empty>
          ) : (
            <>
              <RunTable runs={runs} ticked={ticked} toggle={toggle} />
              <Pager page="runs" query={query} next={cursor} />
            </>
          )
        }
      </Show>
    </>
  );
}

interface RunTableProps {
  readonly runs: readonly StoredRun[];
  readonly ticked: readonly string[];
  readonly toggle: (runId: string) => void;
}

function RunTable({ runs, ticked, toggle }: RunTableProps): JSX.Element {
  return (
    <table class="runs">
      <thead>
        <tr>
          <th aria-label="Compare" />
          <th>Run</th>
          <th>Status</th>
          <th class="wide">Started</th>
          <th class="wide">Took</th>
          <th class="wide">Receipt</th>
        </tr>
      </thead>
      <tbody>
        {runs.map(({ runId, runner, key, status, leased, receipt, createdAtMs, updatedAtMs }) => (
          <tr key={runId}>
            <td>
              <input
                type="checkbox"
                aria-label={`Compare ${runId}`}
                checked={ticked.includes(runId)}
                onChange={() => toggle(runId)}
              />
            </td>
            <td>
              <a href={linkTo('run', { id: runId })}>
                <strong>
                  <Text>{runner}</Text>
                </strong>{' '}
                {key && <Text>{key}</Text>}
                <code>
                  <Text>{runId}</Text>
                </code>
              </a>
            </td>
            <td>
              <RunStatus status={status} leased={leased} />
            </td>
            <td class="wide">{formatTime(createdAtMs)}</td>
            <td class="wide">
              {status === 'completed' || status === 'failed'
                ? formatDuration(updatedAtMs - createdAtMs)
                : '–'}
            </td>
            <td class="wide">{receipt ? 'Issued' : '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
