export type { Anchor } from './anchor/anchor.js';
export { extendChain, GENESIS } from './journal/chain.js';
export type * from './journal/journal.js';
export { memoryJournal } from './journal/memory-journal.js';
