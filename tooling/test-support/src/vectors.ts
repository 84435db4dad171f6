import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeIfFound } from './needs.js';

/** A suite over outside test data. `body` gets the path of `folder` inside `VECTORS_DIR`. */
export function describeWithVectors(
  name: string,
  folder: string,
  body: (directory: string) => void,
): void {
  const root = process.env.VECTORS_DIR;
  const directory = root === undefined ? undefined : resolve(root, folder);
  describeIfFound(
    name,
    {
      found: directory !== undefined && existsSync(directory) ? directory : undefined,
      otherwise: `VECTORS_DIR does not name a folder that holds ${folder}/`,
    },
    body,
  );
}
