import type { RunPage as RunList } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import type { OperationList, RunDetail } from '../../server/messages.js';
import { Card } from '../display/layout.js';
import { Show } from '../display/states.js';
import { OperationLinks } from '../operations/operation-links.js';
import { get } from '../shell/api.js';
import { linkTo } from '../shell/route.js';
import { ALWAYS, useLoad } from '../shell/use-load.js';
import { TraceHeading, TraceView } from './trace-view.js';
import { VerdictStub } from './verdict-stub.js';
import { judgeStored } from './verdict.js';

export function RunPage({ runId }: { runId: string }): JSX.Element {
  const detail = useLoad<RunDetail>(
    (latest) => reload(runId, latest),
    [runId],
    (latest) => latest !== undefined && !hasEnded(latest),
  );
  return <Show loaded={detail}>{(loaded) => <StoredRunView {...loaded} />}</Show>;
}

/** Fetches the trace only if the run has grown, since a long one may wait for days. */
async function reload(runId: string, latest: RunDetail | undefined): Promise<RunDetail> {
  if (latest) {
    const [run] = (await get<RunList>('runs', { idPrefix: runId })).runs;
    if (
      run?.runId === runId &&
      run.revision === latest.run.revision &&
      run.status === latest.run.status
    )
      return { ...latest, run };
  }
  return get('run', { id: runId });
}

function hasEnded({ run: { status } }: RunDetail): boolean {
  return status === 'completed' || status === 'failed';
}

function StoredRunView(detail: RunDetail): JSX.Element {
  const { run, trace } = detail;
  return (
    <>
      <TraceHeading trace={trace} leased={run.leased} />
      <div class="stack">
        {hasEnded(detail) ? (
          <VerdictStub
            subject={trace}
            judge={() => judgeStored({ trace, signedReceipt: run.receipt })}
          />
        ) : (
          <p class="notice warn">
            <strong>Not finished, so there is no receipt to check yet.</strong> {nextStep(detail)}
          </p>
        )}
        <RunActions runId={run.runId} />
        <TraceView trace={trace} />
      </div>
    </>
  );
}

function nextStep({ run }: RunDetail): string {
  if (run.status === 'suspended') {
    return 'Settle any action below that waits for you. The run goes on when your app, or “counterfoil resume”, resumes it.';
  }
  return run.leased
    ? 'This page follows it as it runs.'
    : 'Its worker stopped. Continue it with “counterfoil resume”.';
}

function RunActions({ runId }: { runId: string }): JSX.Element | null {
  const list = useLoad(() => get<OperationList>('operations', { runId }), [runId], ALWAYS);
  if (!list.error && !list.value?.operations.length) return null;
  const more = list.value?.cursor && (
    <a href={linkTo('operations', { show: 'all', runId })}>See all</a>
  );
  return (
    <Card title="Actions" aside={more}>
      <Show loaded={list}>
        {({ operations }) => (
          <OperationLinks operations={operations} query={{ show: 'all', runId }} />
        )}
      </Show>
    </Card>
  );
}
