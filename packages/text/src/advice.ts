// Faults and hints whose remedy is data, which each tool puts in its own words.
import { InputError, type OptionWording, type Remark, type Remedy } from '@statespace/core';
import { withAdvice } from '@statespace/core/internal';

/** A hint that is no error, with its remedies worded as an error's would be. */
export const advised = (hint: string, remedies: Remedy[], wording?: OptionWording): string =>
  withAdvice(hint, { remedies }, wording);

/** The error for a fault that any one of these would mend. */
export const refusal = (fault: string, ...remedies: Remedy[]): InputError =>
  new InputError(fault, undefined, { remedies });

/** The error for a fault in the value of an option. */
export const badOption = (field: string, fault: string): InputError =>
  new InputError(fault, undefined, { field });

// An option such as `--map` holds a text of its own. Tools take a `line` for one of the instances'
// text, so a line of the option's text goes into the words instead.
const atLine = (line?: number) => (line === undefined ? '' : `line ${line}: `);

/** What to throw for an error that came from reading the text of an option. */
export function faultInOption(field: string, error: unknown): unknown {
  if (!(error instanceof InputError) || error.advice?.field) return error;
  return new InputError(atLine(error.line) + error.fault, undefined, { ...error.advice, field });
}

/** A reader's remark on the text of an option. */
export const remarkOnOption = (
  field: string,
  { line, text, isSummary, advice }: Remark,
): Remark => ({
  text: atLine(line) + text,
  isSummary,
  advice: { ...advice, field },
});
