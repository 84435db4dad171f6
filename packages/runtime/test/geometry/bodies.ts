import { defaultDesign } from '@counterfoil/qdl-compiler/internal';

/** An artifact, as far as a body reads one: a chain of operations after an input, `n0` onwards. */
export function grown(seed, ops = ['sum'], lens?) {
  const nodes = ['literal', ...ops].map((op, i) => ({
    id: `n${i}`,
    op,
    inputs: i ? [`n${i - 1}`] : [],
  }));
  const graph = { name: 'Chain', nodes };
  return { source: `source ${seed}`, graph, design: defaultDesign(graph, seed, lens) };
}

/** An artifact with one component, `only`, which `n0` and `n1` share at `border`. */
export function single(shape, border = 0.5) {
  const artifact = grown(0);
  artifact.design.anatomy.components = [{ id: 'only', parent: null, ...shape }];
  artifact.design.anatomy.owners = [
    { node: 'n1', component: 'only', u: [border, 1] },
    { node: 'n0', component: 'only', u: [0, border] },
  ];
  return artifact;
}

export const SPHERE = { kind: 'chamber', axes: [0.2, 0.2, 0.2] };
export const CONE = { kind: 'spine', length: 1, radii: [0.16, 0.04], bend: [0, 0] };

/** The code and path with which `act` is refused. */
export function refusalOf(act) {
  try {
    act();
  } catch ({ code, path }) {
    return { code, path };
  }
}
