import type { Reporter, TestModule } from 'vitest/node';

/** Says why each skipped test was skipped. With `FAIL_ON_SKIP` set, any skip fails the run. */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    for (const module of modules) {
      for (const test of module.children.allTests('skipped')) {
        const result = test.result();
        const reason = result.state === 'skipped' ? result.note : undefined;
        if (reason !== undefined) console.log(`Skipped: ${test.fullName}: ${reason}`);
        if (process.env.FAIL_ON_SKIP) {
          console.error(`FAIL_ON_SKIP is set, and "${test.fullName}" was skipped.`);
          process.exitCode = 1;
        }
      }
    }
  }
}
