import { describeJournal } from '@counterfoil/action-gates/testing';
import { describeTraceStore } from '@counterfoil/receipts/testing';
import { describe, test } from 'vitest';
import { auditScenarios } from './audit.js';
import { basicScenarios } from './basics.js';
import { faultScenarios } from './faults.js';
import { createKit, type StoreUnderTest } from './kit.js';
import { paymentScenarios } from './payments.js';
import { resumeScenarios } from './resume.js';

export { change, newRun } from './samples.js';
export type { StoreUnderTest };

/** Everything that both stores must do, against real databases and real processes. */
export function describeStore(store: StoreUnderTest): void {
  const kit = createKit(store);
  describeJournal('journal', async () => (await kit.fresh()).journal, test);
  describeTraceStore('traces', async () => (await kit.fresh()).traces, test);
  describe('basics', () => basicScenarios(kit));
  describe('faults', () => faultScenarios(kit));
  describe('audit', () => auditScenarios(kit));
  describe('payments', () => paymentScenarios(kit));
  describe('resume', () => resumeScenarios(kit));
}
