import type { Bundle, CheckStatus, PublicKey, VerifyOptions } from '@counterfoil/receipts';
import { verifyBundle, type BundleVerdict } from '../../bundle/verify-bundle.js';
import { readBundleFile } from '../input/bundle-file.js';
import { EXIT, type Lines, type Report } from '../report.js';
import type { StoreOptions } from '../store.js';
import { count } from '../terminal/format.js';
import { bold, dim, FAILED, green, PASSED, red, SKIPPED, yellow } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';
import { ownPublicKeys, readPublicKeys } from './public-keys.js';

interface Options extends StoreOptions {
  readonly key?: readonly string[];
  readonly module?: string;
}

/** A verdict, and the one word for it. `trusted` says where the keys came from. */
interface Verification extends BundleVerdict {
  readonly verified: boolean;
  readonly trusted: 'given' | 'own' | 'none';
}

const CHECKS = ['integrity', 'signature', 'actions', 'replay'] as const;

const MARKS: Record<CheckStatus, string> = {
  passed: PASSED,
  failed: FAILED,
  'not-checked': SKIPPED,
};

const ADVICE = new Map([
  ['no-keys', "Add --key with the signer's public key."],
  ['unknown-key', "Add --key with the signer's public key."],
  ['secret-evidence', 'Its input and approver are in the store: see `counterfoil ops <id>`.'],
  ['no-code', 'Add --module to replay it.'],
]);

export async function verify(file: string, options: Options): Promise<Report> {
  const bundle = await readBundleFile(file);
  const publicKeys = await keysToTrust(options);
  const replay = options.module === undefined ? undefined : await replayer(options.module);
  const verdict = await verifyBundle(bundle, { publicKeys, replay });

  // Wrong evidence fails `integrity`. What is left out for a secret is named, as withheld bodies are.
  const verified =
    verdict.integrity === 'passed' &&
    verdict.signature === 'passed' &&
    (!replay || verdict.replay === 'passed');
  const fallback = publicKeys.length > 0 ? 'own' : 'none';
  const result: Verification = { verified, trusted: options.key ? 'given' : fallback, ...verdict };
  return {
    json: result,
    exitCode: verified ? EXIT.done : EXIT.failed,
    text: () => describe(result, bundle),
  };
}

async function keysToTrust({ key, database }: Options): Promise<PublicKey[]> {
  return key ? readPublicKeys(key) : ownPublicKeys(database);
}

async function replayer(module: string): Promise<VerifyOptions['replay']> {
  const { loadRunner } = await import('../input/runner-module.js');
  const { replay } = await import('../../run/replay.js');
  const runner = await loadRunner(module);
  return (trace) => replay(runner, trace);
}

function describe(result: Verification, bundle: Bundle): Lines {
  const { receipt, withheld, reasons } = result;
  const meanings = {
    integrity: `the trace matches its digests (${count(bundle.trace.calls.length, 'call')})`,
    signature:
      result.trusted === 'own'
        ? 'signed with the signing key found here'
        : 'signed with a key that you gave',
    actions: `the evidence matches the trace (${count(bundle.actions?.length ?? 0, 'action')})`,
    replay: 'the code does what was recorded',
  };
  const rowsOf = (check: (typeof CHECKS)[number]): string[] => {
    const own = reasons.filter((reason) => reason.check === check);
    const texts = own.map(({ code, message }) =>
      [visible(message), ADVICE.get(code)].join(' ').trim(),
    );
    // With no reason of its own, a check that did not pass fell with another.
    const otherwise = result[check] === 'passed' ? meanings[check] : 'see below';
    const paint = result[check] === 'not-checked' ? dim : String;
    return (texts.length > 0 ? texts : [otherwise]).map(
      (text) => `  ${MARKS[result[check]]} ${check.padEnd(9)}  ${paint(text)}`,
    );
  };
  return [
    headline(result, bundle),
    receipt && dim(visible(`run ${receipt.runId} of ${receipt.runner}, ${receipt.at}`)),
    '',
    ...CHECKS.flatMap(rowsOf),
    withheld.length > 0 &&
      `\n${yellow('Withheld, so not shown:')} ${withheld.map(bodyName).join(', ')}`,
    result.verified &&
      result.trusted === 'own' &&
      dim("\nFor someone else's run, give their public key with --key."),
  ];
}

function headline(result: Verification, { signedReceipt }: Bundle): string {
  if (result.verified) {
    const title = result.trusted === 'own' ? 'Verified against the local key' : 'Verified';
    const omitsEvidence = result.reasons.some(({ code }) => code === 'secret-evidence');
    return (
      bold(green(title)) + (omitsEvidence ? yellow(', without evidence that held a secret') : '')
    );
  }
  let cause = 'a check failed';
  if (result.integrity === 'failed') cause = 'the file was edited or is incomplete';
  else if (signedReceipt === undefined) cause = 'it is unsigned, so anyone could have written it';
  else if (result.signature === 'not-checked') cause = 'there is no key to check its signature';
  else if (result.signature === 'failed') cause = 'no key that you trust signed it';
  else if (result.replay === 'failed') cause = 'it does not replay';
  return `${bold(red('Not verified:'))} ${cause}`;
}

function bodyName(body: number | string): string {
  return typeof body === 'number' ? `call ${body}` : body;
}
