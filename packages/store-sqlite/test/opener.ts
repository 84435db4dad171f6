import '@photostructure/sqlite';

export { sqliteStore as open } from '../src/index.js';

// File modes do not bind root. The driver is loaded above, while its files are sure to be readable.
if (process.env.UNPRIVILEGED && process.getuid() === 0) process.setuid('nobody');
