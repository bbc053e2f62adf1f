// Faults and hints whose remedy is data, which each tool puts in its own words.
import { InputError, type OptionWording, type Remedy } from '@statespace/core';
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
