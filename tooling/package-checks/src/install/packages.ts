import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { execa } from 'execa';
import { ROOT } from '../workspace.js';

/** The parts of a package.json that the checks read. */
export interface Manifest {
  readonly name: string;
  readonly private?: boolean;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

/** A package of the workspace that is published. */
export interface Published extends Manifest {
  /** From the root of the checkout. */
  readonly folder: string;
}

export const PUBLISHED: readonly Published[] = readdirSync(join(ROOT, 'packages'))
  .map((name) => `packages/${name}`)
  .map((folder) => ({ ...readManifest(join(ROOT, folder)), folder }))
  .filter((manifest) => !manifest.private);

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** What a user may import from a package. */
export function entryPoints({ name, exports }: Manifest): string[] {
  return Object.keys(exports)
    .filter((subpath) => subpath !== './package.json')
    .map((subpath) => posix.join(name, subpath));
}

/** The names of a package and of every package of ours that it needs. */
export function withDependencies({ name, dependencies = {} }: Manifest): string[] {
  const below = PUBLISHED.filter((other) => other.name in dependencies);
  return [...new Set([name, ...below.flatMap(withDependencies)])];
}

/** Packs every published package into `destination`, and gives each tarball's path by name. */
export async function packAll(destination: string): Promise<Record<string, string>> {
  const filters = PUBLISHED.map(({ folder }) => `--filter=./${folder}`);
  const pack = ['pack', '--json', '--pack-destination', destination];
  const { stdout } = await execa('pnpm', [...filters, ...pack], { cwd: ROOT });
  const packed = JSON.parse(stdout) as { name: string; filename: string }[];
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]));
}
