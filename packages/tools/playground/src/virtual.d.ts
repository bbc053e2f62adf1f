// The modules that lists.js writes as the page is built.

declare module 'virtual:puzzles' {
  const byName: Readonly<Record<string, import('@statespace/solver').AnyPuzzle>>;
  export default byName;
}

declare module 'virtual:entry-points' {
  const bySpecifier: Readonly<Record<string, unknown>>;
  export default bySpecifier;
}
