import type { InputError } from '@statespace/core';

/** The message and the line of the input error that the reading throws. Any other is thrown on. */
export function refusalOf(read: () => unknown) {
  try {
    read();
    return undefined;
  } catch (error) {
    const { name, message, line } = error as InputError;
    if (name !== 'InputError') throw error;
    return [message, line];
  }
}
