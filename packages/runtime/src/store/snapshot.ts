import { encodeColors, encodeHarmonics, type Compiled } from '@counterfoil/qdl-compiler';
import { copyJson, genomeBytes, jsonBytes } from '@counterfoil/qdl-compiler/internal';
import type { Artifact, ColorGenome, HarmonicGenome } from '@counterfoil/schemas';

/** A copy of a program for a caller to keep. Its genomes are large, so they are built when read. */
export function snapshot(compiled: Compiled): Artifact {
  const { source } = compiled.program;
  let harmonics: HarmonicGenome | undefined;
  let colors: ColorGenome | undefined;
  return {
    ...copyJson(withoutGenomes(compiled)),
    get harmonics() {
      return (harmonics ??= encodeHarmonics(source));
    },
    set harmonics(genome) {
      harmonics = genome;
    },
    get colors() {
      return (colors ??= encodeColors(source));
    },
    set colors(genome) {
      colors = genome;
    },
  };
}

/** The UTF-8 size of a program's snapshot as JSON, genomes included. */
export function snapshotBytes(compiled: Compiled): number {
  const keys = ',"harmonics":,"colors":'.length;
  return jsonBytes(withoutGenomes(compiled)) + keys + genomeBytes(compiled.program.source);
}

function withoutGenomes({ program, companion }: Compiled): Omit<Artifact, 'harmonics' | 'colors'> {
  const { id, source, term, graph } = program;
  return { id, source, program: term, graph, design: graph.design, sourceMap: [], ...companion };
}
