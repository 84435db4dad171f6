import { CounterfoilError } from '@counterfoil/canonical-json';

type UsageCode =
  | 'bad-usage'
  | 'unreadable-file'
  | 'unwritable-file'
  | 'not-utf-8'
  | 'too-large'
  | 'invalid-json'
  | 'invalid-module'
  | 'not-found'
  | 'ambiguous-id';

/** The command was misused, or its input cannot be read. Other layers' codes are passed on. */
export class UsageError extends CounterfoilError<UsageCode | (string & {})> {}
