import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@counterfoil/test-support/scratch';
import { execa, type Options, type ResultPromise } from 'execa';
import { ROOT, USER_COMPILER_OPTIONS, USER_ENV } from '../workspace.js';

type RunOptions = Pick<Options, 'env' | 'reject'>;

/** A CommonJS project, as `npm init` makes them, outside the checkout. It lasts until the test ends. */
export class UserProject {
  readonly folder = join(scratchFolder(), 'café refunds');

  /** Makes a project, and installs `specs` and Node's types in it with npm. */
  static async with(...specs: string[]): Promise<UserProject> {
    const project = new UserProject();
    mkdirSync(project.folder);
    project.write('package.json', '{ "name": "refunds", "type": "commonjs" }');
    await project.install(...specs, '@types/node@20');
    return project;
  }

  async install(...specs: string[]): Promise<void> {
    await this.run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...specs]);
  }

  /** The names of all that is installed, but for Node's types. */
  installed(): string[] {
    const { packages } = JSON.parse(this.read('package-lock.json')) as { packages: object };
    return Object.keys(packages)
      .flatMap((path) => path.split('node_modules/').slice(1).slice(-1))
      .filter((name) => name !== '@types/node' && name !== 'undici-types');
  }

  /** Copies in a user's runner and the program that drives it. */
  addAgent(subfolder = '.'): void {
    const consumer = join(ROOT, 'tooling/package-checks/consumer');
    cpSync(consumer, join(this.folder, subfolder), { recursive: true });
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  write(file: string, text: string): void {
    writeFileSync(join(this.folder, file), text);
  }

  run(command: string, args: string[], options: RunOptions = {}): ResultPromise {
    const env = { ...USER_ENV, ...options.env };
    return execa(command, args, {
      ...options,
      env,
      extendEnv: false,
      cwd: this.folder,
      stdin: 'ignore',
    });
  }

  /** Runs the text of an ES module in plain Node. */
  evaluate(code: string, options?: RunOptions): ResultPromise {
    return this.run(process.execPath, ['--input-type=module', '--eval', code], options);
  }

  /** Compiles `files` in place, and checks every declaration file that they reach. */
  async compile(files: string[], options: object = {}): Promise<void> {
    const compilerOptions = {
      ...USER_COMPILER_OPTIONS,
      noEmit: false,
      skipLibCheck: false,
      skipDefaultLibCheck: true,
      ...options,
    };
    this.write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
    await this.run(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc')]);
  }

  /** Type-checks and runs a module that imports each of `specifiers`. */
  async importAll(specifiers: readonly string[]): Promise<void> {
    this.write(
      'all.mts',
      specifiers.map((name, at) => `export * as m${at} from '${name}';`).join('\n'),
    );
    await this.compile(['all.mts']);
    await this.run(process.execPath, ['all.mjs']);
  }
}
