import { test } from 'vitest';
import { memoryTraceStore } from '../src/index.js';
import { describeTraceStore } from '../src/testing/index.js';

describeTraceStore('memory', memoryTraceStore, test);
