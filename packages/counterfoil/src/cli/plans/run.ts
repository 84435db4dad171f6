import { Runtime, type Artifact, type CompileOptions, type TaskResult } from '@counterfoil/runtime';
import type { Lines, Report } from '../report.js';
import { fields, type Field } from '../terminal/format.js';
import { bold, dim, PASSED, WAITING } from '../terminal/style.js';
import { visible, visibleJson } from '../terminal/visible.js';
import { assumed, typeName } from './describe.js';
import { withPlan } from './read-plan.js';

export function run(plan: string, options: CompileOptions): Promise<Report> {
  const runtime = new Runtime();
  return withPlan(runtime, plan, options, (artifact) => {
    const { tasks } = runtime.run(artifact.id).result;
    const cycles = tasks.map(({ output, effects, trace }) => ({ output, effects, trace }));
    return {
      json: { artifactId: artifact.id, tasks: cycles },
      text: () => [
        `${PASSED} ${bold('Ran')} ${visible(artifact.graph.name)}`,
        ...tasks.flatMap((task, index) => [
          tasks.length > 1 && dim(`cycle ${index + 1}`),
          ...describe(task, artifact),
        ]),
        ...assumed(artifact.contract?.assumptions),
      ],
    };
  });
}

function describe({ output, effects }: TaskResult, { graph, contract }: Artifact): Lines {
  const outputs = graph.outputs.map((id, index): Field => {
    const type = typeName(contract?.types[id]);
    return [visible(id), visibleJson(output[index], 0) + (type && `  ${dim(type)}`)];
  });
  return [
    fields(outputs),
    ...effects.map(
      ({ action, payload }) =>
        `  ${WAITING} simulated ${bold(visible(action))} ${visibleJson(payload, 0)}`,
    ),
  ];
}
