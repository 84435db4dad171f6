import type { Bundle, CheckStatus, PublicKeys, Verdict } from '@counterfoil/receipts';
import type { ActionsCheck } from '../../server/options.js';
import { formatCount } from '../display/format.js';
import type { Tone } from '../display/states.js';
import { get, post } from '../shell/api.js';
import { toError } from '../shell/use-load.js';

/** One line of a verdict. */
export interface Check {
  readonly name: string;
  readonly status: CheckStatus;
  readonly note: string;
}

export interface Judgement {
  readonly tone: Tone;
  readonly title: string;
  readonly summary: string;
  readonly checks: readonly Check[];
}

const REASONS_SHOWN = 3;

/** Judges a run of this database. Its actions are shown from the journal, and not from a copy. */
export async function judgeStored(bundle: Bundle): Promise<Judgement> {
  const verdict = await verify(bundle);
  const checks = checksOf(verdict);
  const summary = 'This is the very record that a trusted key signed.';
  return shortfall(checks) ?? { tone: 'good', title: 'Signed and intact', summary, checks };
}

/** Judges a file. It is "Verified" only if its actions were checked too. */
export async function judgeFile(bundle: Bundle, text: string): Promise<Judgement> {
  const verdict = await verify(bundle);
  const { status, reasons } =
    verdict.integrity === 'passed'
      ? await checkActions(text)
      : unchecked('The trace is not intact.');
  const passed = 'Each action’s input and approver are those that the trace names.';
  const checks = [...checksOf(verdict), check('Actions', status, reasons, passed)];
  // The signed trace itself says what is left out, and all other evidence has passed.
  const omitsSecrets =
    reasons.length > 0 && reasons.every(({ code }) => code === 'secret-evidence');
  if (omitsSecrets && !shortfall(checksOf(verdict))) {
    const summary =
      'What it shows is as a trusted key signed it. It leaves out evidence that held a secret.';
    return { tone: 'warn', title: 'Partly checked', summary, checks };
  }
  const { length: withheld } = verdict.withheld;
  const summary =
    withheld === 0
      ? 'Nothing in this file has changed since a trusted key signed it.'
      : `What it shows is as a trusted key signed it. It withholds ${formatCount(withheld, 'part')}.`;
  return shortfall(checks) ?? { tone: 'good', title: 'Verified', summary, checks };
}

function shortfall(checks: readonly Check[]): Judgement | undefined {
  if (checks.some(({ status }) => status === 'failed')) {
    return {
      tone: 'bad',
      title: 'Not verified',
      summary: 'A check failed. Do not rely on what is shown below.',
      checks,
    };
  }
  // Replay needs the runner's code, which a page never has.
  if (checks.every(({ name, status }) => status === 'passed' || name === 'Replay'))
    return undefined;
  return {
    tone: 'warn',
    title: 'Partly checked',
    summary: 'A check could not be made, so an edit could go unnoticed.',
    checks,
  };
}

function checksOf({ integrity, signature, reasons }: Verdict): Check[] {
  const of = (name: string) => reasons.filter((reason) => reason.check === name);
  const noKey = [
    { message: 'No key is trusted. Start the dashboard with --key and the signer’s public key.' },
  ];
  return [
    check(
      'Integrity',
      integrity,
      of('integrity'),
      'Every step matches its digest, recomputed in this browser.',
    ),
    check(
      'Signature',
      signature,
      signature === 'not-checked' ? noKey : of('signature'),
      'Signed by a key that this dashboard trusts, checked in this browser.',
    ),
    {
      name: 'Replay',
      status: 'not-checked',
      note: 'It needs the runner’s code: use “counterfoil replay”.',
    },
  ];
}

function check(
  name: string,
  status: CheckStatus,
  reasons: readonly { message: string }[],
  passed: string,
): Check {
  const messages = reasons.slice(0, REASONS_SHOWN).map(({ message }) => message);
  if (reasons.length > REASONS_SHOWN) messages.push(`And ${reasons.length - REASONS_SHOWN} more.`);
  return { name, status, note: status === 'passed' ? passed : messages.join(' ') };
}

function checkActions(text: string): Promise<ActionsCheck> {
  return post<ActionsCheck>('check-actions', text).catch((error: unknown) =>
    unchecked(toError(error).message),
  );
}

function unchecked(message: string): ActionsCheck {
  return { status: 'not-checked', reasons: [{ code: 'not-checked', message }] };
}

async function verify(bundle: Bundle): Promise<Verdict> {
  const keys = await get<PublicKeys>('keys');
  const worker = new Worker(new URL('./verify-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Verdict>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Verdict>) => resolve(data);
    worker.onerror = () => reject(new Error('The checks could not run.'));
    worker.postMessage([bundle, keys]);
  }).finally(() => worker.terminate());
}
