import type { Reporter, TestModule } from 'vitest/node';

/**
 * Says why each skipped test was skipped. With `FAIL_ON_SKIP` set, a skip fails the run, unless its
 * reason starts with `ALLOW_SKIP`.
 */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const { FAIL_ON_SKIP, ALLOW_SKIP } = process.env;
    for (const module of modules) {
      for (const test of module.children.allTests('skipped')) {
        const result = test.result();
        const reason = result.state === 'skipped' ? result.note : undefined;
        if (reason !== undefined) console.log(`Skipped: ${test.fullName}: ${reason}`);
        if (FAIL_ON_SKIP && !(ALLOW_SKIP && reason?.startsWith(ALLOW_SKIP))) {
          console.error(`FAIL_ON_SKIP is set, and "${test.fullName}" was skipped.`);
          process.exitCode = 1;
        }
      }
    }
  }
}
