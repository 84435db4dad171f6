import { Runtime } from '@counterfoil/runtime';
import type { Report } from '../report.js';
import { indented } from '../terminal/format.js';
import { bold, PASSED } from '../terminal/style.js';
import { table } from '../terminal/table.js';
import { preview, visible } from '../terminal/visible.js';
import { assumed } from './describe.js';
import { refusal } from './diagnostics.js';
import { readPlan } from './read-plan.js';

export async function parse(argument: string): Promise<Report> {
  const { text: thought } = await readPlan(argument);
  const result = new Runtime().parse(thought);
  if (!result.intent) return refusal(result, thought);

  const { name, inputs, steps } = result.intent;
  const clauses = new Map(result.sourceMap.map(({ nodeId, clause }) => [nodeId, clause]));
  const from = (id: string): string => (clauses.has(id) ? preview(clauses.get(id), 44) : '');
  const rows = [
    ...inputs.map(({ id, value }) => [id, preview(value, 30), from(id)]),
    ...steps.map(({ id, op, inputs }) => [id, `${op}(${inputs.join(', ')})`, from(id)]),
  ];
  return {
    json: result,
    text: () => [
      `${PASSED} ${bold('Supported:')} ${visible(name)}`,
      '',
      indented(table(['NODE', 'IS', 'FROM'], rows)),
      ...assumed(result.assumptions),
    ],
  };
}
