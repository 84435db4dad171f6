import { expect, test } from 'vitest';
import { layOut } from '../src/web/runs/lay-out.js';

test('keeps overlap and nesting, and cuts a long wait', () => {
  const bars = layOut([
    { atMs: 0, ms: 40 },
    { atMs: 10, ms: 20, parent: 0 },
    { atMs: 86_400_000, ms: 30 },
  ]);
  expect(bars).toEqual([
    { left: 0, width: 0.5, depth: 0 },
    { left: 0.125, width: 0.25, depth: 1 },
    { left: 0.625, width: 0.375, depth: 0 },
  ]);
});
