import { errorFromParts, errorParts } from './errors.js';
import { expectArray, expectPairs, expectRecord, expectString } from './tags.js';

/** How one of the platform's classes becomes simpler values, and comes back. */
interface BuiltIn<Instance = unknown> {
  take(instance: Instance): unknown;
  make(data: unknown): Instance;
}

function builtIn<Instance>(rule: BuiltIn<Instance>): BuiltIn {
  return rule;
}

/** Keyed by tag, which is also the name of the class. */
export const BUILT_INS: ReadonlyMap<string, BuiltIn> = new Map(
  Object.entries({
    Date: builtIn<Date>({
      take: (date) => (Number.isNaN(date.getTime()) ? null : date.toISOString()),
      make: (text) => new Date(text === null ? NaN : expectString(text)),
    }),
    Map: builtIn<Map<unknown, unknown>>({
      take: (map) => [...map],
      make: (entries) => new Map(expectPairs(entries)),
    }),
    Set: builtIn<Set<unknown>>({
      take: (set) => [...set],
      make: (items) => new Set(expectArray(items)),
    }),
    RegExp: builtIn<RegExp>({
      take: ({ source, flags }) => ({ source, flags }),
      make(data) {
        const { source, flags } = expectRecord(data);
        return new RegExp(expectString(source), expectString(flags));
      },
    }),
    URL: builtIn<URL>({
      take: (url) => url.href,
      make: (href) => new URL(expectString(href)),
    }),
    URLSearchParams: builtIn<URLSearchParams>({
      take: (params) => [...params],
      make: (entries) => new URLSearchParams(expectTextPairs(entries)),
    }),
    Headers: builtIn<Headers>({
      take: (headers) => [...headers],
      make: (entries) => new Headers(expectTextPairs(entries)),
    }),
    Error: builtIn<Error>({ take: errorParts, make: errorFromParts }),
  }),
);

/** The tags whose content is a list of `[name, value]`. */
export const KEYED_TAGS: ReadonlySet<string> = new Set(['Map', 'URLSearchParams', 'Headers']);

function expectTextPairs(data: unknown): [string, string][] {
  return expectPairs(data).map(([name, value]) => [expectString(name), expectString(value)]);
}
