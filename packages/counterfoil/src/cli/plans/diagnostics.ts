import type { Diagnostic, ParseResult, Span } from '@counterfoil/runtime';
import stringWidth from 'string-width';
import { EXIT, type Report } from '../report.js';
import { bold, dim, FAILED, red } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';

type Refused = Pick<ParseResult, 'status' | 'diagnostics'>;

const HEADLINES: Partial<Record<Refused['status'], string>> = {
  clarify: 'The thought was not understood',
  unsupported: 'The thought asks for something that a plan cannot do',
  inconsistent: 'The plan does not compile',
};

/** How many characters of a long line are shown before a fault, and from its start. */
const BEFORE = 30;
const AFTER = 44;

/** The report of a plan that was refused, with each fault marked in the thought. */
export function refusal(result: Refused, thought: string): Report {
  return {
    json: result,
    exitCode: EXIT.failed,
    text: () => [
      `${FAILED} ${bold(HEADLINES[result.status])} ${dim(`(${result.status})`)}`,
      ...result.diagnostics.flatMap((diagnostic) => describe(diagnostic, thought)),
    ],
  };
}

function describe({ code, message, path, span }: Diagnostic, thought: string): string[] {
  const place = span ? excerpt(thought, span) : [`  ${dim('at')} ${visible(path)}`];
  return ['', `${red(`${code}:`)} ${visible(message)}`, ...place];
}

function excerpt(thought: string, { start, end }: Span): string[] {
  const earlier = thought.slice(0, start).split('\n');
  const lead = earlier.at(-1) ?? '';
  const [rest = ''] = thought.slice(start).split('\n');
  const shown = (text: string): string => visible(text.replaceAll('\t', ' ').toWellFormed());
  const before = shown(lead.length > BEFORE * 2 ? `…${lead.slice(-BEFORE)}` : lead);
  const after = rest.length > AFTER ? `${rest.slice(0, AFTER)}…` : rest;
  const carets = '^'.repeat(Math.max(stringWidth(shown(after.slice(0, end - start))), 1));
  const number = `  ${earlier.length}`;
  return [
    `${dim(`${number} │`)} ${before}${shown(after)}`,
    `${dim(`${' '.repeat(number.length)} │`)} ${' '.repeat(stringWidth(before))}${red(carets)}`,
  ];
}
