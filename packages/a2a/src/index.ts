export { startA2a, type A2aOptions, type A2aServer } from './server.js';
