// A Vite plugin that gives the page the lists that the commands and the root package keep, so that a
// new puzzle needs no line here.
import { entryPoints } from '../../../scripts/entry-points.js';

/** A module whose default export holds, under each name, a `part` of another module. */
const gathering = (entries, part = '') =>
  entries.map(([, module], at) => `import * as m${at} from ${JSON.stringify(module)};\n`).join('') +
  `export default { ${entries.map(([name], at) => `'${name}': m${at}${part}`)} };`;

const SOURCES = {
  async 'virtual:puzzles'() {
    const { MODULES, PUZZLE_NAMES } = await import('../cli/dist/built-in-puzzles.js');
    const entries = MODULES.map((path, at) => [PUZZLE_NAMES[at], `@statespace/${path}`]);
    return gathering(entries, '.puzzle');
  },
  'virtual:entry-points'() {
    const usable = entryPoints.filter(({ needsNode }) => !needsNode);
    return gathering(usable.map(({ specifier, code }) => [specifier, code]));
  },
};

export const lists = () => ({
  name: 'lists',
  resolveId: (id) => (Object.hasOwn(SOURCES, id) ? `\0${id}` : undefined),
  load: (id) => (id.startsWith('\0virtual:') ? SOURCES[id.slice(1)]?.() : undefined),
});
