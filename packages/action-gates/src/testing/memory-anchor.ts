import type { Anchor } from '../anchor/anchor.js';
import { GENESIS } from '../journal/chain.js';
import type { ChainHead } from '../journal/journal.js';

/** An anchor that lasts as long as the process, for tests. */
export function memoryAnchor(): Anchor {
  const heads = new Map<string, ChainHead>();
  return {
    head: (workflow) => Promise.resolve(heads.get(workflow) ?? GENESIS),
    extend(workflow, from, to) {
      const { sequence, hash } = heads.get(workflow) ?? GENESIS;
      if (sequence !== from.sequence || hash !== from.hash) return Promise.resolve('conflict');
      heads.set(workflow, to);
      return Promise.resolve('committed');
    },
    assertWritable: () => Promise.resolve(),
    workflowCount: () => Promise.resolve(heads.size),
  };
}
