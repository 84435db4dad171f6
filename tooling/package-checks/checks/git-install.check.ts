import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { UserProject } from '../src/install/user-project.js';
import { ROOT } from '../src/workspace.js';
import { expectMainJob } from './main-job.js';

test('the last commit installs from a git URL, and does the main job', async () => {
  await expectMainJob(await UserProject.with(`git+${pathToFileURL(ROOT).href}`));
});
