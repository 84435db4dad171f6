// The root's `prepare`. npm runs it when it installs this repository from a git URL, and then the
// umbrella must be built. pnpm runs it on every install of the workspace, and then nothing is due.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

if (basename(process.env.npm_execpath ?? '') === 'npm-cli.js') {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // CI lets pnpm replace npm's node_modules without asking. The rest undoes what the user's own
  // install may have set, since the build needs its dev dependencies, and needs them here.
  const env = {
    ...process.env,
    CI: 'true',
    NODE_ENV: '',
    npm_config_global: 'false',
    TURBO_TELEMETRY_DISABLED: '1',
  };
  const pnpm = (command) =>
    execSync(`npx -y ${packageManager} ${command}`, { env, stdio: 'inherit' });
  pnpm('install --frozen-lockfile');
  pnpm('exec turbo run build --filter=./packages/counterfoil');
}
