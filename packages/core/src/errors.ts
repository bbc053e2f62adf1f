/** A problem or heuristic broke its contract. The message names the state, the move and the remedy. */
export class ProblemError extends Error {
  /** Tells it from other errors without `instanceof`. */
  override readonly name = 'ProblemError';
}

/** An option whose setting would mend a fault. */
export interface Remedy {
  /** Its name, as in `moveNames`. */
  readonly option: string;
  /** What to set it to, or an example of that. A switch has none. */
  readonly value?: string;
  /** Words that close the advice, as in "if they are two nodes". */
  readonly note?: string;
}

/** Where a fault lies and what mends it, as data that each tool puts in its own words. */
export interface Advice {
  /** The option whose value is at fault, if the fault is not in the instance's text. */
  readonly field?: string;
  /** Any one of these would do. */
  readonly remedies?: readonly Remedy[];
}

/** A tool's words for an option, such as `--goal snail`; nothing if it does not offer that option. */
export type OptionWording = (option: string, value?: string) => string | undefined;

const asInCode: OptionWording = (option, value) =>
  `the option ${option}${value === undefined ? '' : `: ${value}`}`;

/** A board, a file or an option cannot be understood. The message names the cause. */
export class InputError extends Error {
  /** Tells it from other errors without `instanceof`. */
  override readonly name = 'InputError';
  /** The cause alone, without the advice. */
  readonly fault: string;
  /** Where the fault lies, and what mends it. */
  readonly advice?: Advice;

  constructor(
    fault: string,
    /** The line of the text at fault, counted from 1. */
    readonly line?: number,
    advice?: Advice,
  ) {
    super(withAdvice(fault, advice));
    this.fault = fault;
    this.advice = advice;
  }
}

/** The error's message, with options as a tool words them. */
export function worded(error: Error & Partial<Omit<InputError, 'name'>>, wording: OptionWording) {
  return error.advice ? withAdvice(error.fault!, error.advice, wording) : error.message;
}

/** A fault or a hint with its advice, in a tool's words or else as code names options. */
export function withAdvice(fault: string, advice: Advice = {}, wording = asInCode): string {
  const field = advice.field && wording(advice.field);
  const ways = (advice.remedies ?? []).flatMap(({ option, value, note }) => {
    const words = wording(option, value);
    return words === undefined ? [] : [note ? `${words} ${note}` : words];
  });
  return (
    (field ? `${field}: ` : '') + fault + (ways.length > 0 ? `; use ${ways.join(' or ')}` : '')
  );
}

const LONGEST_SHOWN = 400;

/** Any value on one line, for a message. */
export function show(value: unknown): string {
  const text = spell(value, 6);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function spell(value: unknown, levels: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Promise) return 'a Promise';
  if (levels === 0) return '…';
  if (Symbol.iterator in value) {
    const items: string[] = [];
    for (const item of value as Iterable<unknown>) {
      if (items.push(spell(item, levels - 1)) > LONGEST_SHOWN) break;
    }
    return `[${items.join(', ')}]`;
  }
  const fields = Object.entries(value).map(([name, item]) => `${name}: ${spell(item, levels - 1)}`);
  return `{ ${fields.join(', ')} }`;
}
