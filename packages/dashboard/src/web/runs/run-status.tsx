import type { RunStatus as Status } from '@counterfoil/receipts';
import type { JSX } from 'preact';
import { Badge, type Tone } from '../display/states.js';

const LOOKS: Record<Status, readonly [Tone, string]> = {
  completed: ['good', 'Completed'],
  failed: ['bad', 'Failed'],
  suspended: ['warn', 'Waiting'],
  running: ['busy', 'Running'],
};

export function RunStatus({
  status,
  leased,
}: {
  status: Status;
  leased?: boolean | undefined;
}): JSX.Element {
  if (status === 'running' && leased === false) return <Badge tone="bad">Interrupted</Badge>;
  const [tone, label] = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}
