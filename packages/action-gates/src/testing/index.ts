export { describeAnchor } from './describe-anchor.js';
export { describeJournal, type TestFunction } from './describe-journal.js';
export { memoryAnchor } from './memory-anchor.js';
