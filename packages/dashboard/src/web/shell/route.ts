import { useEffect, useState } from 'preact/hooks';

export type Query = Readonly<Record<string, string | undefined>>;

/** What the address's fragment names, such as `#run?id=…`. */
export interface Route {
  readonly page: string;
  readonly query: Query;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  const [page = '', query] = hash.slice(1).split('?');
  return { page, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function linkTo(page: string, query: Query = {}): string {
  return `#${page}${queryOf(query)}`;
}

/** A query string, less the members that are empty. */
export function queryOf(query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length === 0 ? '' : `?${new URLSearchParams(given).toString()}`;
}
