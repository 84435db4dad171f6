import type { RecoveryInput } from '@counterfoil/schemas';
import { QuinelingError } from '../errors.js';
import { decodeColors, decodeHarmonics } from '../genome/genomes.js';
import { readFields } from '../json/boundary.js';
import type { Program } from './program.js';
import { readSource } from './read-source.js';

/** The program in a source text or in either genome, checked as if it had never been seen. */
export function recoverProgram(recovery: RecoveryInput): Program {
  const fields = readFields(recovery, ['recovery']);
  if (Object.keys(fields).length === 1) {
    if (typeof fields.source === 'string') return readSource(fields.source);
    if ('harmonics' in fields) return readGenomeText(decodeHarmonics(fields.harmonics));
    if ('colors' in fields) return readGenomeText(decodeColors(fields.colors));
  }
  throw new QuinelingError(
    'invalid-input',
    'Give exactly one of source (a string), harmonics or colors.',
    { path: '$.recovery' },
  );
}

function readGenomeText(text: string): Program {
  const program = readSource(text);
  if (program.source === text) return program;
  throw new QuinelingError('invalid-source', 'The genome holds a source that is not canonical.');
}
