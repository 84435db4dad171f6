import assert from 'node:assert/strict';
import type { Anchor } from '../anchor/anchor.js';
import { extendChain, GENESIS } from '../journal/chain.js';
import type { TestFunction } from './describe-journal.js';

/**
 * Registers the tests that every `Anchor` must pass. `open` gives a new anchor that may write the
 * given workflows and holds no head yet.
 */
export function describeAnchor(
  name: string,
  open: (workflows: readonly string[]) => Anchor | Promise<Anchor>,
  test: TestFunction,
): void {
  const first = extendChain(GENESIS, 'first');
  const third = extendChain(extendChain(first, 'second'), 'third');

  test(`${name}: moves each workflow's head on its own, by one checkpoint or several`, async () => {
    const anchor = await open(['a', 'b']);
    assert.equal(await anchor.workflowCount(), 0);
    assert.equal(await anchor.extend('a', GENESIS, first), 'committed');
    assert.deepEqual(await anchor.head('a'), first);
    assert.equal(await anchor.extend('a', first, third), 'committed');
    assert.deepEqual(await anchor.head('a'), third);
    assert.deepEqual(await anchor.head('b'), GENESIS);
    assert.equal(await anchor.workflowCount(), 1);
  });

  test(`${name}: refuses to extend any head but its own`, async () => {
    const anchor = await open(['a']);
    await anchor.extend('a', GENESIS, first);
    assert.equal(await anchor.extend('a', GENESIS, third), 'conflict');
    assert.equal(await anchor.extend('a', extendChain(GENESIS, 'fork'), third), 'conflict');
    assert.deepEqual(await anchor.head('a'), first);
  });

  test(`${name}: of two racing writes, one wins, while another workflow goes on`, async () => {
    const anchor = await open(['a', 'b']);
    const [other, ...outcomes] = await Promise.all([
      anchor.extend('b', GENESIS, first),
      anchor.extend('a', GENESIS, first),
      anchor.extend('a', GENESIS, third),
    ]);
    assert.equal(other, 'committed');
    assert.deepEqual(outcomes.toSorted(), ['committed', 'conflict']);
    assert.deepEqual(await anchor.head('a'), outcomes[0] === 'committed' ? first : third);
  });
}
