/** A problem or heuristic broke its contract. The message names the state, the move and the remedy. */
export class ProblemError extends Error {
  /** Tells it from other errors without `instanceof`. */
  override readonly name = 'ProblemError';
}

/** A board, a file or an option cannot be understood. The message names the cause. */
export class InputError extends Error {
  /** Tells it from other errors without `instanceof`. */
  override readonly name = 'InputError';

  constructor(
    message: string,
    /** The line of the text at fault, counted from 1. */
    readonly line?: number,
  ) {
    super(message);
  }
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
