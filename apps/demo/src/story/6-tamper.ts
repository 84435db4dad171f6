import { writeFileSync } from 'node:fs';
import { readBundle, replay, ReplayDivergence, verifyBundle, type Bundle } from 'counterfoil';
import { POLICY, refundAgent } from '../agent/refund-agent.js';
import { FOLDER, type Stage } from '../stage.js';
import { OWED_CENTS } from './evidence.js';
import { claim, dollars, heading, type Fact } from './narrator.js';

const EDITED_FILE = `${FOLDER}/edited.json`;
const FORGED_CENTS = 370;

export async function tamper(stage: Stage, bundle: Bundle): Promise<void> {
  heading('6', 'A change to the code or to the record is caught');
  await changePrompt(bundle);
  await editTrace(stage, bundle);
}

async function changePrompt(bundle: Bundle): Promise<void> {
  const changed = POLICY.replace('5 USD', '9 USD');
  const divergence = await replay(refundAgent(changed), bundle).then(
    () => undefined,
    (error: unknown) => {
      if (error instanceof ReplayDivergence) return error;
      throw error;
    },
  );
  const { seq = -1, path = '', expected, actual } = divergence ?? {};
  const call = bundle.trace.calls[seq];
  claim(
    call?.capability === 'model' && expected?.value === POLICY && actual?.value === changed,
    'A changed prompt is caught at its call',
    ['crossing', call ? `${seq}, ${call.capability}.${call.name}, at ${path}` : 'none'],
    ['recorded', JSON.stringify(expected?.value ?? null)],
    ['now', JSON.stringify(actual?.value ?? null)],
  );
}

async function editTrace({ counterfoil }: Stage, bundle: Bundle): Promise<void> {
  // A careful forger, who changes the amount wherever it is stated.
  const forge = (key: string, value: unknown) =>
    key === 'cents' && value === OWED_CENTS ? FORGED_CENTS : value;
  const edited = JSON.stringify(bundle, forge, 2);
  writeFileSync(EDITED_FILE, edited);
  const verdict = await verifyBundle(readBundle(edited), { publicKeys: counterfoil.publicKeys() });
  const faults = verdict.reasons.filter(({ check }) => check === 'integrity');
  claim(
    verdict.integrity === 'failed',
    `A trace edited to say ${dollars(FORGED_CENTS)} fails to verify`,
    ...faults.map(({ message }): Fact => ['reason', message]),
  );
}
