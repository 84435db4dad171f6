import type { Json } from '@counterfoil/canonical-json';
import { Runtime, type Artifact, type CompileOptions } from '@counterfoil/runtime';
import { isOutFile, readText, writeText } from '../input/files.js';
import { parseJson } from '../input/json.js';
import type { Lines, Report } from '../report.js';
import { count, fields, indented } from '../terminal/format.js';
import { bold, PASSED } from '../terminal/style.js';
import { table } from '../terminal/table.js';
import { visible } from '../terminal/visible.js';
import { UsageError } from '../usage-error.js';
import { assumed, typeName } from './describe.js';
import { recoveryOf, withPlan } from './read-plan.js';

interface EmitOptions {
  readonly emit?: 'source' | 'harmonics' | 'colors';
  readonly out?: string;
}

export function compile(plan: string, options: CompileOptions & EmitOptions): Promise<Report> {
  return withPlan(new Runtime(), plan, options, (artifact) => emit('Compiled', artifact, options));
}

export async function recover(path: string, options: EmitOptions): Promise<Report> {
  const source = await readText(path);
  const recovery = recoveryOf(parseJson(source) as Json);
  if (recovery) return emit('Recovered', new Runtime().recover(recovery), options);
  const advice = 'Make one with `counterfoil qdl compile <plan> --emit <form>`.';
  throw new UsageError('bad-usage', `${source.name} holds no source or genome. ${advice}`);
}

async function emit(verb: string, artifact: Artifact, { emit, out }: EmitOptions): Promise<Report> {
  const form = emit ?? 'source';
  const text = form === 'source' ? artifact.source : JSON.stringify(artifact[form]);
  if (isOutFile(out)) await writeText(out, text);
  else if (emit ?? out) return { json: JSON.parse(text), text: () => [visible(text)] };
  return { json: artifact, text: () => describe(verb, artifact, out) };
}

function describe(verb: string, artifact: Artifact, out: string | undefined): Lines {
  const { id, graph, source, contract } = artifact;
  const rows = graph.nodes.map((node) => [
    visible(node.id),
    visible(node.inputs.length > 0 ? `${node.op}(${node.inputs.join(', ')})` : node.op),
    typeName(contract?.types[node.id]),
  ]);
  return [
    `${PASSED} ${bold(verb)} ${visible(graph.name)}`,
    fields([
      ['id', id],
      ['source', count(Buffer.byteLength(source), 'byte')],
      ['outputs', visible(graph.outputs.join(', '))],
      ['written to', out && visible(out)],
    ]),
    '',
    indented(table(['NODE', 'IS', 'TYPE'], rows)),
    ...assumed(contract?.assumptions),
  ];
}
