import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import ts from 'typescript';
import { MODULES, USER_COMPILER_OPTIONS, USER_ENV } from '../workspace.js';
import type { Page, Sample } from './pages.js';

/** Longer than any sample needs. It catches one that leaves a server open. */
const SAMPLE_TIMEOUT_MS = 120_000;

/** A user's project outside the checkout, with a folder of samples for each page. */
export class SampleProject {
  readonly #root = mkdtempSync(join(tmpdir(), 'counterfoil-docs-'));
  readonly #program: ts.Program;

  constructor(pages: readonly Page[]) {
    symlinkSync(MODULES, join(this.#root, 'node_modules'), 'junction');
    writeFileSync(join(this.#root, 'package.json'), '{ "type": "module" }');
    const files = pages.flatMap((page) => page.samples.map((sample) => this.#write(page, sample)));
    // The SDKs' declarations are not ours to check; the tarball checks cover our own.
    const settings = {
      ...USER_COMPILER_OPTIONS,
      skipLibCheck: true,
      typeRoots: [join(MODULES, '@types')],
    };
    const { options } = ts.convertCompilerOptionsFromJson(settings, this.#root);
    this.#program = ts.createProgram(files, options);
  }

  /** The type errors of a sample, each with its line in the page. */
  typeErrors(page: Page, sample: Sample): string[] {
    const source = this.#program.getSourceFile(this.#pathOf(page, sample));
    if (source === undefined) return [`${page.path}:${sample.line}: the title must end in .ts`];
    return ts.getPreEmitDiagnostics(this.#program, source).map(({ start = 0, messageText }) => {
      const line = sample.line + source.getLineAndCharacterOfPosition(start).line;
      return `${page.path}:${line}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
  }

  /** Rejects if the sample fails. Titled samples share their page's folder; others get an empty one. */
  async run(page: Page, sample: Sample): Promise<void> {
    const path = this.#pathOf(page, sample);
    const folder = join(this.#root, page.path);
    const cwd = sample.isTitled ? folder : mkdtempSync(join(folder, 'empty-'));
    const command = sample.isTest
      ? [join(MODULES, 'vitest/vitest.mjs'), 'run', '--root', folder, path]
      : ['--import=tsx', path];
    const options = { cwd, env: USER_ENV, extendEnv: false, timeout: SAMPLE_TIMEOUT_MS };
    await execa(process.execPath, command, { ...options, stdin: 'ignore' });
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true });
  }

  #write(page: Page, sample: Sample): string {
    const path = this.#pathOf(page, sample);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, sample.code);
    return path;
  }

  #pathOf(page: Page, sample: Sample): string {
    return join(this.#root, page.path, sample.file);
  }
}
