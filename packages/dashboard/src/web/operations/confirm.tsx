import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Field } from '../display/controls.js';
import { Problem } from '../display/states.js';
import { toError } from '../shell/use-load.js';

/** What an operator states with a decision. */
export interface Statement {
  readonly by: string;
  readonly reason: string | undefined;
}

interface ConfirmProps {
  readonly label: string;
  readonly look?: 'primary' | 'danger';
  readonly title: string;
  readonly asksReason?: boolean;
  readonly send: (statement: Statement, form: FormData) => Promise<void>;
  readonly children: ComponentChildren;
}

/** A button whose decision is sent only from a dialog, with the operator's name. */
export function Confirm(props: ConfirmProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class={props.look} onClick={() => setOpen(true)}>
        {props.label}…
      </button>
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Dialog(props: ConfirmProps & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [state, setState] = useState<Error | 'sending'>();
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const submit = (form: FormData): void => {
    const by = textIn(form, 'by') ?? '';
    localStorage.setItem('operator', by);
    setState('sending');
    props
      .send({ by, reason: textIn(form, 'reason') }, form)
      .then(close, (error: unknown) => setState(toError(error)));
  };
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        <h2>{props.title}</h2>
        {props.children}
        <Field
          label="Your name, for the record"
          name="by"
          required
          pattern=".*\S.*"
          defaultValue={localStorage.getItem('operator') ?? ''}
        />
        {props.asksReason && <Field label="Reason (optional)" name="reason" />}
        {state instanceof Error && <Problem error={state} />}
        <div class="row pager">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class={props.look ?? 'primary'} disabled={state === 'sending'}>
            {state === 'sending' ? 'Recording…' : props.label}
          </button>
        </div>
      </form>
    </dialog>
  );
}

/** What was typed in a field, unless it was left blank. */
export function textIn(form: FormData, name: string): string | undefined {
  const value = form.get(name);
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined;
}
