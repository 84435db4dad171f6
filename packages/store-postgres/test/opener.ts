export { postgresStore as open } from '../src/index.js';
