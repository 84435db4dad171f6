import { gateCodecs } from '@counterfoil/action-gates';
import { classCodec, type Codec } from '@counterfoil/canonical-json';
import { QuinelingError } from '@counterfoil/qdl-compiler';
import { RunnerError } from '../errors.js';
import type { Runner } from './define-runner.js';

const OWN_CODECS = [...gateCodecs, classCodec(QuinelingError), classCodec(RunnerError)];

/** A runner's codecs, with those by which the context's own errors replay as themselves. */
export function codecsOf({ codecs = [] }: Pick<Runner, 'codecs'>): Codec[] {
  return [...codecs, ...OWN_CODECS];
}
