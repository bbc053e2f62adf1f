// Faults and remarks, each after the file and the line that it is about.
import { InputError, type Remark } from '@statespace/core';
import { withAdvice } from '@statespace/core/internal';
import { asFlag, describeError, isExplained } from '@statespace/node/tools';
import { note } from '../output/print.js';
import { nameOfFile, STANDARD_INPUT } from './read-text.js';

function placeOf(text: string, file: string | undefined, line: number | undefined): string {
  if (file !== undefined) return `${nameOfFile(file)}${line === undefined ? '' : `:${line}`}: `;
  return line !== undefined && text.includes('\n') ? `line ${line}: ` : '';
}

export function located(error: unknown, text: string, file: string | undefined): InputError {
  if (!isExplained(error)) {
    return new InputError(
      describeError(error) + (file ? ` (while reading ${nameOfFile(file)})` : ''),
    );
  }
  const { message, fault = message, line, advice } = error as InputError;
  if (advice?.field) return error as InputError;
  return new InputError(placeOf(text, file, line) + fault, undefined, advice);
}

/** Prints a reader's remarks on standard error. One line, typed or piped, needs no summary. */
export function tellerFor(text: string, file: string | undefined, withSummary: boolean) {
  const isTyped = (file ?? STANDARD_INPUT) === STANDARD_INPUT && !/[\r\n]\s*\S/.test(text.trim());
  return ({ text: words, line, advice, isSummary }: Remark): void => {
    if (isSummary && (!withSummary || (isTyped && !advice?.field))) return;
    note((advice?.field ? '' : placeOf(text, file, line)) + withAdvice(words, advice, asFlag));
  };
}
