import type { Halt } from '@counterfoil/action-gates';
import type { JSX } from 'preact';
import { formatTime } from '../display/format.js';
import { Text } from '../display/text.js';
import { command } from '../shell/api.js';
import { Confirm } from './confirm.js';

export function HaltButton(): JSX.Element {
  return (
    <Confirm
      label="Halt"
      look="danger"
      title="Halt all actions?"
      asksReason
      send={(statement) => command('halt', statement)}
    >
      <p>
        No worker on this database will start an action until the halt is lifted. Actions that are
        already under way are not recalled.
      </p>
    </Confirm>
  );
}

export function HaltBanner({ halt: { by, reason, atMs } }: { halt: Halt }): JSX.Element {
  return (
    <div class="halted row spread bad">
      <p role="alert">
        <strong>All actions are halted</strong> since {formatTime(atMs)}
        {by && (
          <>
            , by <Text>{by}</Text>
          </>
        )}
        {reason && (
          <>
            : <Text>{reason}</Text>
          </>
        )}
      </p>
      <Confirm
        label="Lift the halt"
        title="Let actions start again?"
        asksReason
        send={(statement) => command('unhalt', statement)}
      >
        <p>Approved actions will be carried out as their runs are resumed.</p>
      </Confirm>
    </div>
  );
}
