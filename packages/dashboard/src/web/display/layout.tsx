import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { linkTo, type Query } from '../shell/route.js';
import { Text } from './text.js';

interface HeadingProps {
  readonly title: string;
  readonly lead: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The top of a page. `children` are its controls. */
export function Heading({ title, lead, children }: HeadingProps): JSX.Element {
  useEffect(() => void (document.title = `${title} · Counterfoil`), [title]);
  return (
    <div class="heading">
      <div>
        <h1>
          <Text>{title}</Text>
        </h1>
        <p>{lead}</p>
      </div>
      <div class="row">{children}</div>
    </div>
  );
}

interface CardProps {
  readonly title: string;
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Card({ title, aside, children }: CardProps): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** Links to the newest page of a list and to the next older one. */
export function Pager(props: {
  page: string;
  query: Query;
  next: string | undefined;
}): JSX.Element {
  const { page, query, next } = props;
  return (
    <div class="row pager">
      {query.cursor && (
        <a class="button" href={linkTo(page, { ...query, cursor: undefined })}>
          Newest
        </a>
      )}
      {next && (
        <a class="button" href={linkTo(page, { ...query, cursor: next })}>
          Older
        </a>
      )}
    </div>
  );
}

interface TabsProps {
  readonly label: string;
  readonly options: Readonly<Record<string, string>>;
  readonly current: string;
  readonly hrefOf: (option: string) => string;
}

export function Tabs({ label, options, current, hrefOf }: TabsProps): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {Object.entries(options).map(([option, text]) => (
        <a key={option} href={hrefOf(option)} aria-current={option === current}>
          {text}
        </a>
      ))}
    </nav>
  );
}
