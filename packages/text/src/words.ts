// Names in code, such as `goalTest`, as people read them.

/** As a flag or a link spells it: `goal-test`. */
export const hyphenated = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** As prose has it: `goal test`. */
export const spaced = (name: string): string => hyphenated(name).replaceAll('-', ' ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
