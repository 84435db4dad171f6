import {
  Runtime,
  type Artifact,
  type Diagnostic,
  type Lens,
  QuinelingError,
} from '@counterfoil/runtime';

/** A lens as its form holds it. */
export interface LensSettings {
  /** Empty for no lens. */
  readonly node: string;
  readonly path: string;
  readonly low: string;
  readonly high: string;
}

/** All that the author has entered. */
export interface Draft {
  readonly thought: string;
  readonly repeats: number;
  readonly lens: LensSettings;
  /** A program read from a file, which stands in for the thought until that is edited. */
  readonly recovered?: Artifact | undefined;
}

/** A draft, compiled as far as it goes. */
export interface Plan {
  readonly artifact?: Artifact | undefined;
  readonly diagnostics: readonly Diagnostic[];
  readonly assumptions: readonly string[];
  /** Why the program was compiled without the lens. */
  readonly lensError?: QuinelingError;
}

export const EXAMPLES = {
  'Refund limit': '[40, 75, 12] USD | filter gt 20 | sum | compare lte 120',
  'Weighted score': 'weighted mean [80, 60, 90] weights [2, 1, 1] | clamp 0 100 | report score',
  Budget: 'budget 500 for 320 USD | get remaining',
  Delivery: 'route A to C in {"A":["B"],"B":["C"],"C":[]} blocked [] | simulate "deliver"',
};

export const FIRST_DRAFT: Draft = {
  thought: EXAMPLES['Refund limit'],
  repeats: 1,
  lens: { node: '', path: '', low: '0', high: '200' },
};

/** Each compile has a runtime of its own, since one refuses a second wording of a program. */
export function compileDraft({ thought, repeats, lens, recovered }: Draft): Plan {
  if (recovered) return { artifact: recovered, diagnostics: [], assumptions: [] };
  const plain = create(thought, { repeats });
  if (!plain.artifact?.graph.nodes.some(({ id }) => id === lens.node)) return plain;
  try {
    return new Runtime().create(thought, { repeats, lens: lensOf(lens) });
  } catch (error) {
    if (error instanceof QuinelingError) return { ...plain, lensError: error };
    throw error;
  }
}

function create(thought: string, options: { repeats: number }): Plan {
  try {
    return new Runtime().create(thought, options);
  } catch (error) {
    if (!(error instanceof QuinelingError)) throw error;
    return {
      diagnostics: [{ code: error.code, path: '$', message: error.message }],
      assumptions: [],
    };
  }
}

function lensOf({ node, path, low, high }: LensSettings): Lens {
  const keys = path.split('.').filter((key) => key !== '');
  return {
    kind: 'scalar',
    id: 'reading',
    label: node,
    unit: '',
    domain: [Number(low), Number(high)],
    bindings: [{ node, path: keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key)) }],
  };
}
