import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

export function FileButton({
  label,
  open,
}: {
  label: string;
  open: (file: File) => void;
}): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        class="unseen"
        type="file"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // So that the same file can be chosen again after an edit.
          input.value = '';
          if (file) open(file);
        }}
      />
    </label>
  );
}

interface ChoiceProps<Option extends string> {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  readonly textOf?: (option: Option) => string;
  readonly choose: (option: Option) => void;
}

export function Choice<Option extends string>(props: ChoiceProps<Option>): JSX.Element {
  const { label, value, options, textOf = String, choose } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => choose(event.currentTarget.value as Option)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Field({
  label,
  ...input
}: { label: string } & JSX.IntrinsicElements['input']): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...input} />
    </label>
  );
}
