/** A library's message without its advice on command-line flags, which a page does not have. */
export const withoutFlags = (message: string): string =>
  message
    .replace(/; name one with --\w+, or in graph text with/, '; name one with')
    .replace(/; [^;]* --[a-z][^;]*$/, '');
