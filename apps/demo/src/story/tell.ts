import { FOLDER, type Stage } from '../stage.js';
import { plan } from './1-plan.js';
import { gate } from './2-gate.js';
import { crash } from './3-crash.js';
import { resume } from './4-resume.js';
import { prove, RUN_FILE } from './5-prove.js';
import { tamper } from './6-tamper.js';
import { breed } from './7-breed.js';
import { command, facts, heading } from './narrator.js';

/** The paths are those from the root of the workspace, where `pnpm demo` runs. */
const CLI = 'node packages/counterfoil/dist/cli.js';
const AGENT = 'apps/demo/src/agent/refund-agent.ts';

/** The seven steps. It throws at the first claim that is false. */
export async function tell(stage: Stage): Promise<void> {
  introduce(stage);
  const worker = stage.startWorker();
  const { outcome, intent } = await plan(stage, worker);
  await gate(stage, worker, outcome);
  await crash(stage, worker, outcome.runId);
  const completed = await resume(stage, outcome.runId);
  const bundle = await prove(stage, completed);
  await tamper(stage, bundle);
  breed(intent, completed.output);
  conclude(outcome.runId);
}

function introduce({ model, payments }: Stage): void {
  heading('◆', 'Counterfoil: one refund, paid once through a crash');
  const kind = model.isScripted ? 'a script, not an AI' : `a relay to ${model.name}`;
  facts(
    ['model', `${model.url}  ${kind}; called by the openai client`],
    ['payments', `${payments.url}  pays every request, even a repeat`],
  );
}

function conclude(runId: string): void {
  heading('◆', `Every claim held, in ${process.uptime().toFixed(1)} s. See for yourself:`);
  const database = `--database ${FOLDER}`;
  command('Browse these runs', `${CLI} dashboard ${database}`);
  command('Read the one that crashed', `${CLI} show ${runId.slice(0, 8)} ${database}`);
  command('Check its receipt', `${CLI} verify ${RUN_FILE} ${database}`);
  command('Edit the agent, and see if it still replays', `${CLI} replay ${AGENT} ${RUN_FILE}`);
  console.log();
}
