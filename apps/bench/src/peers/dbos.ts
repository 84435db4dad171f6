import type { Guard, Payment } from '../inputs/payments.js';

/** More than the default, so that Postgres can group the peers' commits. */
export const POOL_SIZE = 32;

/** A workflow of one step, named by the payment's id. It has no exporter and no conductor. */
export const dbos: Guard = async (pay, { postgresUrl }) => {
  const { DBOS } = await import('@dbos-inc/dbos-sdk');
  const workflow = DBOS.registerWorkflow(
    (payment: Payment) => DBOS.runStep(() => pay(payment), { name: 'pay' }),
    { name: 'payment' },
  );
  DBOS.setConfig({
    name: 'bench',
    systemDatabaseUrl: postgresUrl,
    systemDatabasePoolSize: POOL_SIZE,
    enableOTLP: false,
    logLevel: 'error',
  });
  await DBOS.launch();
  return (payment) => DBOS.withNextWorkflowID(payment.id, () => workflow(payment));
};
