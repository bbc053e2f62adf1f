import type { InputError } from '@statespace/core';
import { worded } from '@statespace/core/internal';

const asFlag = (option: string, value?: string) =>
  `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}${value ? ` ${value}` : ''}`;

/**
 * The message, as the command words it, and the line of the input error that the reading throws.
 * Any other error is thrown on.
 */
export function refusalOf(read: () => unknown) {
  try {
    read();
    return undefined;
  } catch (thrown) {
    const error = thrown as InputError;
    if (error.name !== 'InputError') throw error;
    return [worded(error, asFlag), error.line];
  }
}
