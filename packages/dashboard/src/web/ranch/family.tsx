import type { Artifact, OffspringInput, OffspringRecipe } from '@counterfoil/runtime';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BodyCanvas } from '../bodies/body-canvas.js';
import { formatCount } from '../display/format.js';
import { Card } from '../display/layout.js';
import { Text } from '../display/text.js';
import type { Ranch } from './ranch.js';

export const RECIPES: Record<OffspringRecipe['kind'], string> = {
  merge: 'Both tasks, side by side',
  compose: 'One’s result feeds the other',
  mate: 'A step of one replaces a step of the other',
  body: 'One’s task in a new body',
};

/** Two parents, with their child between them. */
export function Family(props: {
  ranch: Ranch;
  parents: OffspringInput['parents'];
  children: ComponentChildren;
}): JSX.Element {
  const [first, second] = props.parents.map(({ artifactId }, index) => (
    <Figure key={index} {...props.ranch.program(artifactId)} />
  ));
  return (
    <div class="stage family">
      {first}
      {props.children}
      {second}
    </div>
  );
}

export function Figure(props: {
  name: string;
  artifact: Artifact;
  isMoving?: boolean;
}): JSX.Element {
  const { name, artifact } = props;
  return (
    <figure>
      <BodyCanvas
        artifact={artifact}
        label={`The body of ${name}`}
        size={400}
        isMoving={props.isMoving}
      />
      <figcaption>
        <strong>
          <Text>{name}</Text>
        </strong>
        <small>{formatCount(artifact.graph.nodes.length, 'step')}</small>
      </figcaption>
    </figure>
  );
}

export function Lineage({ ranch, count }: { ranch: Ranch; count: number }): JSX.Element {
  // Kept between ticks, since each render paints every body again.
  return useMemo(
    () => (
      <Card title="Lineage">
        {count === 0 && (
          <p class="muted">No births yet. Preview a proposal, and admit its child.</p>
        )}
        {ranch.births.toReversed().map(({ id, parents, childArtifactId, recipe }) => (
          <div key={id}>
            <h3 class="label">{RECIPES[recipe.kind]}</h3>
            <Family ranch={ranch} parents={parents}>
              <Figure {...ranch.program(childArtifactId)} />
            </Family>
          </div>
        ))}
      </Card>
    ),
    [ranch, count],
  );
}
