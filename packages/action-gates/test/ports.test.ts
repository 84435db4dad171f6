import { test } from 'vitest';
import { memoryJournal } from '../src/index.js';
import { describeAnchor, describeJournal, memoryAnchor } from '../src/testing/index.js';

describeJournal('memoryJournal', memoryJournal, test);
describeAnchor('memoryAnchor', memoryAnchor, test);
