import { Runtime, type CompileOptions } from '@counterfoil/runtime';
import { renderSvg, type SvgOptions } from '@counterfoil/runtime/render';
import { isOutFile, writeText } from '../input/files.js';
import type { Report } from '../report.js';
import { PASSED } from '../terminal/style.js';
import { visible } from '../terminal/visible.js';
import { withPlan } from './read-plan.js';

type RenderOptions = Omit<CompileOptions, 'lens'> &
  Omit<SvgOptions, 'lens'> & { out?: string; json?: boolean };

export function render(plan: string, options: RenderOptions): Promise<Report> {
  const { seed, repeats, out, json, ...view } = options;
  return withPlan(new Runtime(), plan, { seed, repeats }, async (artifact) => {
    const svg = renderSvg(artifact, view);
    if (!isOutFile(out)) return { json: { id: artifact.id, svg }, text: () => [svg.trimEnd()] };
    await writeText(out, svg);
    return {
      json: { id: artifact.id, file: out },
      text: () => [`${PASSED} Drew ${visible(`${artifact.graph.name} to ${out}`)}`],
    };
  });
}
