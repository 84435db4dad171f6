export * from '../../src/index.js';
export * from './sample-run.js';
