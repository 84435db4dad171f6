export { memoryTraceStore } from './store/memory-trace-store.js';
export * from './store/trace-store.js';
export type * from './trace/trace.js';
