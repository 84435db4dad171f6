import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OperationList } from '../../server/messages.js';
import { Heading, Pager, Tabs } from '../display/layout.js';
import { Empty, Show } from '../display/states.js';
import { get } from '../shell/api.js';
import { linkTo, type Query } from '../shell/route.js';
import { ALWAYS, useLoad } from '../shell/use-load.js';
import { OperationLinks } from './operation-links.js';
import { OperationView } from './operation-view.js';

export function OperationsPage({ query }: { query: Query }): JSX.Element {
  const { show = 'inbox', runId, cursor, id } = query;
  const list = useLoad(
    () => get<OperationList>('operations', { show, runId, cursor }),
    [show, runId, cursor],
    ALWAYS,
  );
  const newest = list.value?.operations[0]?.operationId;
  // The choice goes into the address, so that a new arrival never replaces what is being read.
  useEffect(() => {
    if (!id && newest) location.replace(linkTo('operations', { ...query, id: newest }));
  }, [id, newest]);
  return (
    <>
      <Heading
        title="Operations"
        lead={
          runId
            ? 'The actions of one run.'
            : 'Actions with real effects. Those that need a person wait here.'
        }
      >
        <Tabs
          label="Show"
          options={{ inbox: 'Needs you', all: 'All' }}
          current={runId ? '' : show}
          hrefOf={(option) => linkTo('operations', { show: option })}
        />
      </Heading>
      <div class={id && 'inbox'}>
        <div>
          <Show loaded={list}>
            {({ operations, cursor: next }) => (
              <>
                {operations.length === 0 && (
                  <Empty title={show === 'inbox' ? 'Nothing needs you' : 'No actions yet'}>
                    Leave this page open: new ones appear by themselves.
                  </Empty>
                )}
                <OperationLinks operations={operations} query={query} />
                <Pager page="operations" query={query} next={next} />
              </>
            )}
          </Show>
        </div>
        {id && <OperationView key={id} operationId={id} />}
      </div>
    </>
  );
}
