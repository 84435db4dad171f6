import type { Suite } from '../harness/suite.js';
import { actionsSuite, journalSuite } from './actions.js';
import { cliSuite } from './cli.js';
import { awkwardSuite, digestSuite } from './digest.js';
import { httpSuite } from './http.js';
import { qdlSuite } from './qdl.js';
import { ranchSuite } from './ranch.js';
import { recordSuite } from './record.js';
import { runnerSuite } from './runner.js';
import { serversSuite } from './servers.js';

export const SUITES: readonly Suite[] = [
  digestSuite,
  awkwardSuite,
  recordSuite,
  httpSuite,
  actionsSuite,
  journalSuite,
  qdlSuite,
  ranchSuite,
  runnerSuite,
  cliSuite,
  serversSuite,
];
