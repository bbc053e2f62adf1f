import { useId } from 'preact/hooks';

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  /** Their labels, by value. */
  choices: Readonly<Partial<Record<T, string>>>;
  /** The values that cannot be chosen just now. */
  barred?: readonly string[];
  onChange(value: T): void;
}

const entriesOf = <T extends string>(choices: ChoiceProps<T>['choices']) =>
  Object.entries(choices) as [T, string][];

export function Select<T extends string>(props: ChoiceProps<T>) {
  const { label, value, choices, barred, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {entriesOf(choices).map(([choice, text]) => (
          <option key={choice} value={choice} disabled={barred?.includes(choice)}>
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
  hint?: string;
  fault?: string;
  onChange(value: string): void;
}

/** A switch whose value is text, as an option's is: `true`, or empty for off. */
export function Tick({ label, value, hint, onChange }: TextProps) {
  return (
    <label class="tick" title={hint}>
      <input type="checkbox" checked={!!value} onChange={() => onChange(value ? '' : 'true')} />{' '}
      {label}
    </label>
  );
}

export function TextField(props: TextProps) {
  const { label, value = '', placeholder, rows, hint, fault, onChange } = props;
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
      {hint && !fault && <p class="hint">{hint}</p>}
      {fault && (
        <p id={`${id}-fault`} class="fault" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
