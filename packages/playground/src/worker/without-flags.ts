/** A puzzle's message, reworded for a page that has fields where the command line has flags. */
export const withoutFlags = (message: string): string =>
  message
    .replace(/with --\w+, or in graph text with/, 'with')
    .replace('give the map with --map FILE, or draw one', 'draw a map')
    .replace(', a --file,', ',')
    .replace(/, or pass --exact-names.*/, '')
    .replace(/(with|or) --goal (blank-\w+|snail)/g, '$1 the goal $2')
    .replace(/;[^;]* --[a-z][^;]*$/, '');
