import { stripVTControlCharacters } from 'node:util';
import { EXIT, type ExitCode, type Lines } from '../report.js';
import { visibleJson } from './visible.js';

const { stdout, stderr } = process;
const writeResult = stdout.write.bind(stdout);

/** Why stdout could not take a result, as when its disk is full. */
let lostOutput: Error | undefined;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early, which changes nothing about the result.
  if (error.code !== 'EPIPE') lostOutput ??= error;
});
stderr.on('error', () => undefined);

/** Writes lines of the result. */
export function print(lines: Lines): void {
  const text = joined(lines, stdout);
  if (text !== '') writeResult(text);
}

export function printJson(value: unknown, indent?: number): void {
  writeResult(`${visibleJson(value, indent)}\n`);
}

/** Writes progress, a warning or an error. */
export function note(...lines: Lines): void {
  stderr.write(joined(lines, stderr));
}

/** Sends whatever other code prints to stderr, so that stdout holds the result alone. */
export function reserveStdout(): void {
  stdout.write = stderr.write.bind(stderr);
}

/** Ends the process once all output has been taken, whatever timers a user's module has left. */
export async function exit(code: ExitCode): Promise<never> {
  await new Promise((resolve) => writeResult('', resolve));
  // A failed write is announced a tick after its callback.
  await new Promise(setImmediate);
  if (lostOutput) note(`error: The output is incomplete (${lostOutput.message}).`);
  await new Promise((resolve) => stderr.write('', resolve));
  process.exit(lostOutput ? EXIT.failed : code);
}

function joined(lines: Lines, stream: NodeJS.WriteStream): string {
  const text = lines.map((line) => (typeof line === 'string' ? `${line}\n` : '')).join('');
  return stream.isTTY && stream.hasColors() ? text : stripVTControlCharacters(text);
}
