import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { RunnerError } from '../errors.js';

/** Where a database is. With SQLite, `folder` is our own, and holds the signing key. */
export type Location =
  | { readonly kind: 'postgres'; readonly url: string }
  | { readonly kind: 'sqlite'; readonly file: string; readonly folder: string };

const OWN_FOLDER = '.counterfoil';
const DEFAULT_FILE = 'counterfoil.db';

/** Reads a path or a `postgres://` URL; else `COUNTERFOIL_DB`; else `.counterfoil/`. Creates nothing. */
export function locate(
  database: string = process.env.COUNTERFOIL_DB ?? `${OWN_FOLDER}/`,
): Location {
  if (/^postgres(ql)?:\/\//i.test(database)) return { kind: 'postgres', url: database };
  // A slip must not open a new, empty journal, in which every payment looks unpaid.
  if (
    database === '' ||
    database !== database.trim() ||
    /^(:memory:$|file:)|:\/\/|\bhost=/i.test(database)
  ) {
    throw new RunnerError(
      'invalid-option',
      'The database must be the path of a SQLite file or a postgres:// URL, with no space around ' +
        'it. Check `database` and COUNTERFOIL_DB.',
    );
  }
  const isFolder =
    /[/\\]$/.test(database) || statSync(database, { throwIfNoEntry: false })?.isDirectory();
  const file = resolve(database, isFolder ? DEFAULT_FILE : '');
  const parent = dirname(file);
  return {
    kind: 'sqlite',
    file,
    folder: basename(parent) === OWN_FOLDER ? parent : join(parent, OWN_FOLDER),
  };
}

/** Makes our own folder, readable by its owner only and ignored by git. */
export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const ignoreFile = join(folder, '.gitignore');
  if (!statSync(ignoreFile, { throwIfNoEntry: false })) writeFileSync(ignoreFile, '*\n');
}
