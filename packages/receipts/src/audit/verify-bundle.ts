import { CounterfoilError } from '@counterfoil/canonical-json';
import { messageOf, ReceiptError, TraceError } from '../errors.js';
import type { Receipt } from '../receipt/build-receipt.js';
import { openReceipt } from '../receipt/jws.js';
import { verifyReceipt, type PublicKeys } from '../receipt/verify-receipt.js';
import { checkReceiptOf, verifyTrace } from '../receipt/verify-trace.js';
import { assertWhole } from '../trace/check-trace.js';
import type { Trace, Withheld } from '../trace/trace.js';
import { assertEnvelope, type Bundle } from './bundle.js';

/** How one check came out. */
export type CheckStatus = 'passed' | 'failed' | 'not-checked';

/** Why a check failed, or was not made. */
export interface VerdictReason {
  readonly check: 'integrity' | 'signature' | 'replay';
  readonly code: string;
  readonly message: string;
  /** The crossing at fault, where there is one. */
  readonly seq?: number;
}

/** What is known of a bundle. Only `signature` shows that nobody rewrote it whole. */
export interface Verdict {
  /** The trace agrees with its own digests, and with the receipt if there is one. */
  readonly integrity: CheckStatus;
  /** One of the given keys signed a receipt for this very trace. */
  readonly signature: CheckStatus;
  /** The given code, run against the trace, did what was recorded. */
  readonly replay: CheckStatus;
  /** One for each check that did not pass. */
  readonly reasons: readonly VerdictReason[];
  /** The bodies that the bundle does not show. */
  readonly withheld: readonly Withheld[];
  /** The receipt, if `signature` passed. */
  readonly receipt?: Receipt & Record<string, unknown>;
}

/** What to check a bundle against. */
export interface VerifyOptions {
  /** With any key here, a bundle that is not signed fails. */
  readonly publicKeys?: PublicKeys | undefined;
  /** Replays the trace, and gives what `finish` or `fail` gave, or the fingerprint. */
  readonly replay?:
    ((trace: Trace) => Promise<string | { readonly fingerprint: string }>) | undefined;
}

/** Checks a bundle as far as `options` allow. It never throws: a fault is a failed check. */
export async function verifyBundle(bundle: Bundle, options: VerifyOptions = {}): Promise<Verdict> {
  const reasons: VerdictReason[] = [];
  const attempt = async (
    check: VerdictReason['check'],
    run: () => unknown,
  ): Promise<CheckStatus> => {
    try {
      await run();
      return 'passed';
    } catch (error) {
      reasons.push(reasonFor(check, error));
      return 'failed';
    }
  };
  const skip = (check: VerdictReason['check'], code: string, message: string): CheckStatus => {
    reasons.push({ check, code, message });
    return 'not-checked';
  };

  const integrity = await attempt('integrity', () => checkIntegrity(bundle));
  const isIntact = integrity === 'passed';

  const keys = [options.publicKeys ?? []].flat();
  let receipt: Verdict['receipt'];
  const signature =
    keys.length === 0
      ? skip('signature', 'no-keys', 'No public key was given.')
      : await attempt(
          'signature',
          async () => (receipt = await checkSignature(bundle, keys, isIntact)),
        );

  const { replay: run } = options;
  let replay: CheckStatus;
  if (!run) replay = skip('replay', 'no-code', 'No code was given to replay.');
  else if (!isIntact) replay = skip('replay', 'not-intact', 'The trace is not intact.');
  else replay = await attempt('replay', () => checkReplay(bundle.trace, run));

  const withheld = (isIntact ? bundle.trace.withheld : undefined) ?? [];
  return { integrity, signature, replay, reasons, withheld, ...(receipt && { receipt }) };
}

function checkIntegrity(bundle: Bundle): void {
  assertEnvelope(bundle);
  const { trace, signedReceipt } = bundle;
  verifyTrace(trace);
  if (signedReceipt !== undefined) checkReceiptOf(trace, openReceipt(signedReceipt).payload);
}

async function checkSignature(
  bundle: Bundle,
  keys: PublicKeys,
  isIntact: boolean,
): Promise<Verdict['receipt']> {
  assertEnvelope(bundle);
  if (bundle.signedReceipt === undefined) {
    throw new ReceiptError('invalid-receipt', 'The bundle has no signed receipt.');
  }
  const receipt = await verifyReceipt(bundle.signedReceipt, keys);
  if (isIntact) return receipt;
  throw new TraceError(
    'receipt-mismatch',
    'The receipt is genuine, but this is not the trace that it signs.',
  );
}

async function checkReplay(trace: Trace, run: NonNullable<VerifyOptions['replay']>): Promise<void> {
  assertWhole(trace);
  const result = (await run(trace)) as string | { fingerprint?: string } | undefined;
  if ((typeof result === 'string' ? result : result?.fingerprint) === trace.fingerprint) return;
  throw new TraceError('digest-mismatch', "`replay` did not give the trace's fingerprint.");
}

function reasonFor(check: VerdictReason['check'], error: unknown): VerdictReason {
  const message = messageOf(error);
  if (!(error instanceof CounterfoilError)) return { check, code: 'error', message };
  const { code, seq } = error as CounterfoilError & { seq?: number };
  return { check, code, message, ...(seq !== undefined && { seq }) };
}
