import type { Artifact, GraphNode, IntentType, TaskResult } from '@counterfoil/runtime';
import type { JSX } from 'preact';
import { Text } from '../display/text.js';
import { Body } from '../runs/crossing-card.js';

interface GraphViewProps {
  readonly artifact: Artifact;
  readonly task: TaskResult | undefined;
  readonly selected: string | undefined;
  readonly select: (nodeId: string | undefined) => void;
}

interface Place {
  readonly left: number;
  readonly top: number;
}

const NODE = { width: 132, height: 62 };
const PITCH = { x: 164, y: 76 };

export function GraphView({ artifact, task, selected, select }: GraphViewProps): JSX.Element {
  const { nodes } = artifact.graph;
  const places = arrange(nodes);
  const width = Math.max(...[...places.values()].map(({ left }) => left)) + NODE.width;
  const height = Math.max(...[...places.values()].map(({ top }) => top)) + NODE.height;
  const node = nodes.find(({ id }) => id === selected);
  return (
    <>
      <div class="graph">
        <div style={{ width, height }}>
          <svg width={width} height={height} aria-hidden="true">
            {nodes.flatMap(({ id, inputs }) =>
              inputs.map((input, port) => (
                <path key={`${id} ${port}`} d={wire(places.get(input), places.get(id))} />
              )),
            )}
          </svg>
          {nodes.map(({ id, op }) => (
            <button
              key={id}
              style={{ ...NODE, ...places.get(id) }}
              aria-pressed={id === selected}
              onClick={() => select(id === selected ? undefined : id)}
            >
              <small>
                <Text>{id}</Text>
              </small>
              <strong>{op === 'literal' ? 'given' : op}</strong>
              <small>
                <Text>{describeType(artifact.contract?.types[id])}</Text>
              </small>
            </button>
          ))}
        </div>
      </div>
      {node && (
        <div class="halves">
          <Body title="Settings" of={node.params} />
          <Body
            title="Value"
            of={task?.trace.find(({ edge }) => edge === node.id)?.value}
            absence="Run the plan to see it."
          />
        </div>
      )}
    </>
  );
}

/** A column for each depth. A graph lists every node after its inputs. */
function arrange(nodes: readonly GraphNode[]): Map<string, Place> {
  const places = new Map<string, Place>();
  const filled = new Map<number, number>();
  for (const { id, inputs } of nodes) {
    const left = Math.max(0, ...inputs.map((input) => (places.get(input)?.left ?? 0) + PITCH.x));
    const top = filled.get(left) ?? 0;
    filled.set(left, top + PITCH.y);
    places.set(id, { left, top });
  }
  return places;
}

function wire(from: Place | undefined, to: Place | undefined): string {
  if (!from || !to) return '';
  const [x, y, endY] = [
    from.left + NODE.width,
    from.top + NODE.height / 2,
    to.top + NODE.height / 2,
  ];
  const middle = (x + to.left) / 2;
  return `M${x} ${y}C${middle} ${y} ${middle} ${endY} ${to.left} ${endY}`;
}

function describeType(type: IntentType | undefined): string {
  switch (type?.kind) {
    case undefined:
      return 'unit not recorded';
    case 'number':
      return type.unit === 'one' ? 'number' : type.unit;
    case 'array':
      return `list of ${describeType(type.element)}`;
    case 'optional':
      return `${describeType(type.element)} or nothing`;
    case 'record':
      return Object.entries(type.fields)
        .map(([name, field]) => `${name}: ${describeType(field)}`)
        .join(', ');
    default:
      return { boolean: 'yes or no', string: 'text', null: 'nothing' }[type?.kind ?? 'null'];
  }
}
