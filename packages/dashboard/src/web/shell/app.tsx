import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import type { Pulse } from '../../server/messages.js';
import { Problem, Show } from '../display/states.js';
import { HaltBanner, HaltButton } from '../operations/halt.js';
import { OperationsPage } from '../operations/operations-page.js';
import { ComparePage } from '../runs/compare-page.js';
import { FilePage, useDroppedFile } from '../runs/file-page.js';
import { RunPage } from '../runs/run-page.js';
import { RunsPage } from '../runs/runs-page.js';
import { get } from './api.js';
import { linkTo, useRoute, type Route } from './route.js';
import { ALWAYS, toError, useLoad } from './use-load.js';

const VIEWS = { runs: 'Runs', operations: 'Operations', plans: 'Plans', ranch: 'Ranch' };

/** These two bring the QDL runtime with them. */
const LAZY_PAGES: Record<'plans' | 'ranch', () => Promise<ComponentType>> = {
  plans: async () => (await import('../plans/plans-page.js')).PlansPage,
  ranch: async () => (await import('../ranch/ranch-page.js')).RanchPage,
};

export function App(): JSX.Element {
  const route = useRoute();
  const [file, openFile] = useDroppedFile();
  const { value: pulse } = useLoad(() => get<Pulse>('pulse'), [], ALWAYS);
  const view = Object.hasOwn(VIEWS, route.page) ? route.page : 'runs';
  useEffect(() => scrollTo(0, 0), [route.page]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href={linkTo('runs')}>
          Counterfoil
        </a>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, label]) => (
            <a key={name} href={linkTo(name)} aria-current={name === view && 'page'}>
              {label}
              {name === 'operations' && pulse && pulse.waiting > 0 && (
                <span class="count" title="Waiting for a person">
                  {pulse.waiting}
                  {pulse.hasMore && '+'}
                </span>
              )}
            </a>
          ))}
        </nav>
        <div class="row">
          {pulse && !pulse.halt && <HaltButton />}
          <ThemeButton />
        </div>
      </header>
      {pulse?.halt && <HaltBanner halt={pulse.halt} />}
      <main>
        <Boundary key={route.page} resetOn={file}>
          <Page {...route} file={file} openFile={openFile} />
        </Boundary>
      </main>
    </>
  );
}

interface PageProps extends Route {
  readonly file: File | undefined;
  readonly openFile: (file: File) => void;
}

function Page({ page, query, file, openFile }: PageProps): JSX.Element {
  switch (page) {
    case 'run':
      return <RunPage key={query.id} runId={query.id ?? ''} />;
    case 'compare':
      return <ComparePage a={query.a ?? ''} b={query.b ?? ''} />;
    case 'file':
      return <FilePage file={file} openFile={openFile} />;
    case 'operations':
      return <OperationsPage query={query} />;
    case 'plans':
    case 'ranch':
      return <LazyPage name={page} />;
    default:
      return <RunsPage query={query} openFile={openFile} />;
  }
}

function LazyPage({ name }: { name: keyof typeof LAZY_PAGES }): JSX.Element {
  return <Show loaded={useLoad(LAZY_PAGES[name], [name])}>{(Loaded) => <Loaded />}</Show>;
}

function Boundary(props: { children: ComponentChildren; resetOn: unknown }): JSX.Element {
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  useEffect(reset, [props.resetOn]);
  return error ? <Problem error={toError(error)} /> : <>{props.children}</>;
}

function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(localStorage.getItem('theme'));
  useEffect(() => void (document.documentElement.style.colorScheme = theme ?? ''), [theme]);
  const flip = (): void => {
    const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const next = isDark ? 'light' : 'dark';
    localStorage.setItem('theme', next);
    setTheme(next);
  };
  return <button class="theme" aria-label="Switch between light and dark" onClick={flip} />;
}
