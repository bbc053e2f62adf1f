import { useId } from 'preact/hooks';

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  /** Their labels, by value. */
  choices: Readonly<Partial<Record<T, string>>>;
  onChange(value: T): void;
}

const entriesOf = <T extends string>(choices: ChoiceProps<T>['choices']) =>
  Object.entries(choices) as [T, string][];

export function Select<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {entriesOf(choices).map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A row of buttons of which one is pressed. */
export function Switch<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>) {
  return (
    <div class="switch" role="group" aria-label={label}>
      {entriesOf(choices).map(([choice, text]) => (
        <button
          key={choice}
          aria-pressed={choice === value}
          onClick={() => choice !== value && onChange(choice)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

interface TextProps {
  label: string;
  value: string | undefined;
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  fault?: string;
  onChange(value: string): void;
}

export function TextField({ label, value = '', placeholder, rows, fault, onChange }: TextProps) {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    spellcheck: false,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
    'aria-invalid': fault !== undefined,
    'aria-describedby': fault && `${id}-fault`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {fault && (
        <p id={`${id}-fault`} class="fault" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
