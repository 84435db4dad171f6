export type { ActionsCheck, DashboardOptions } from './server/options.js';
export { startDashboard, type Dashboard } from './server/start-dashboard.js';
