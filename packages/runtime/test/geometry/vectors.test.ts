import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithVectors } from '@counterfoil/test-support/vectors';
import { expect, test } from 'vitest';
import { Body } from '../../src/geometry/body.js';
import { surfacePoint } from '../../src/geometry/surface-point.js';
import { renderSvg } from '../../src/render/index.js';

describeWithVectors('bodies that the Quinelings SDK made', 'qdl', (directory) => {
  const rows = (file) =>
    readFileSync(join(directory, file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const sources = rows('sources.jsonl').map((row) => {
    const graph = JSON.parse(row.source)[2][1][2][1][2][1][1];
    return { ...row, graph, design: graph.design };
  });

  test('every pose agrees to 1e-9', () => {
    const poses = rows('poses.jsonl');
    expect(poses.length).toBeGreaterThan(0);
    for (const pose of poses) {
      const point = surfacePoint(
        sources.find(({ id }) => id === pose.id),
        pose,
      );
      expect(point.node).toBe(pose.ownerNode);
      for (const key of ['x', 'y', 'z', 'nx', 'ny', 'nz']) {
        expect(Math.abs(point[key] - pose[key]), JSON.stringify(pose)).toBeLessThan(1e-9);
      }
    }
  });

  test.each(sources)('$name has the same roles and colours, and can be drawn', (source) => {
    const { nodeRoles, nodeColors, owners } = new Body(source).frame(0, { budget: 4000 });
    expect({ nodeRoles, nodeColors }).toEqual({
      nodeRoles: source.nodeRoles,
      nodeColors: source.nodeColors,
    });
    expect(new Set(owners).size).toBe(source.graph.nodes.length);
    expect(renderSvg(source)).not.toMatch(/NaN|Infinity/);
  });
});
