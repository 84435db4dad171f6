export { describeTraceStore, type TestFunction } from './describe-trace-store.js';
