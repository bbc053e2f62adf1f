import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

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
  /** `isNewText` says that the edit left nothing of the old text. */
  onChange(value: string, isNewText?: boolean): void;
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

type Edit = { currentTarget: HTMLInputElement | HTMLTextAreaElement };

export function TextField(props: TextProps) {
  const { label, value = '', placeholder, rows, hint, fault, onChange } = props;
  const id = useId();
  const wasAllSelected = useRef(false);
  const shared = {
    id,
    value,
    placeholder,
    spellcheck: false,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
    'aria-invalid': fault !== undefined,
    'aria-describedby': fault && `${id}-fault`,
    onBeforeInput({ currentTarget: { value, selectionStart, selectionEnd } }: Edit) {
      const selected = value.slice(selectionStart!, selectionEnd!).trim();
      wasAllSelected.current = selected !== '' && selected === value.trim();
    },
    onInput({ currentTarget: { value } }: Edit) {
      onChange(value, wasAllSelected.current || value === '');
      // Text from an input method comes a line at a time, after a single `beforeinput`.
      wasAllSelected.current = false;
    },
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

interface FoldProps {
  summary: string;
  /** Opens it. Only the reader closes it, or it would close under a field that is being emptied. */
  isInUse: boolean;
  children: ComponentChildren;
}

/** Fields that are folded away until they are needed. */
export function Fold({ summary, isInUse, children }: FoldProps) {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (isInUse) details.current!.open = true;
  }, [isInUse]);
  return (
    <details ref={details}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
