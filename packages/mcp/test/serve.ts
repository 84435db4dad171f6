import { startMcp } from '../src/index.js';

const connection = startMcp();
process.once('SIGINT', () => void connection.close());
