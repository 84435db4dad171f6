import type { Resident } from '@counterfoil/runtime';
import type { JSX } from 'preact';
import { Field } from '../display/controls.js';
import { Card } from '../display/layout.js';
import { Text } from '../display/text.js';
import { textIn } from '../operations/confirm.js';
import type { Ranch } from './ranch.js';

interface ResidentsProps {
  readonly ranch: Ranch;
  readonly act: (change: () => unknown) => void;
}

export function Residents({ ranch, act }: ResidentsProps): JSX.Element {
  const welcome = (form: FormData): void =>
    ranch.welcome(textIn(form, 'name') ?? 'Newcomer', textIn(form, 'thought') ?? '');
  return (
    <Card title="Residents">
      <ul class="roster">
        {ranch.world.residents.map((resident) => {
          const { id: residentId, enabled, energy } = resident;
          return (
            <li key={residentId}>
              <div>
                <strong>
                  <Text>{ranch.nameOf(residentId)}</Text>
                </strong>
                <small>
                  <Text>{activityOf(resident, ranch)}</Text> · energy {energy}
                </small>
              </div>
              <button
                class="chip"
                onClick={() =>
                  act(() => ranch.send({ kind: 'participate', residentId, enabled: !enabled }))
                }
              >
                {enabled ? 'Withdraw' : 'Let pair'}
              </button>
              <button
                class="chip"
                onClick={() => act(() => ranch.send({ kind: 'retire', residentId }))}
              >
                Retire
              </button>
            </li>
          );
        })}
      </ul>
      <details>
        <summary>Add a resident</summary>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            act(() => welcome(new FormData(event.currentTarget)));
          }}
        >
          <Field label="Name" name="name" maxLength={24} required />
          <Field label="Thought" name="thought" placeholder="[2, 4, 6] L | sum" required />
          <button>Add</button>
        </form>
      </details>
    </Card>
  );
}

function activityOf(resident: Resident, ranch: Ranch): string {
  const { tick, pairs, proposals } = ranch.world;
  const bond = [...pairs, ...proposals].find(({ parentResidents }) =>
    parentResidents.includes(resident.id),
  );
  const partner = bond?.parentResidents.find((id) => id !== resident.id);
  if (bond && partner)
    return `${'expiry' in bond ? 'Proposing' : 'Pairing'} with ${ranch.nameOf(partner)}`;
  if (resident.nurseryUntil > tick) return 'In the nursery';
  if (resident.resting) return 'Resting';
  if (resident.invitation) return `Inviting ${ranch.nameOf(resident.invitation.partnerId)}`;
  return resident.enabled ? 'Strolling' : 'Not pairing';
}
