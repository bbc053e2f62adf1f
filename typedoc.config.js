import { entryPoints } from './scripts/entry-points.js';
import { packagesIn } from './scripts/packages.js';

export default {
  name: 'statespace',
  entryPoints: entryPoints.map(({ source }) => source),
  tsconfig: 'tsconfig.docs.json',
  out: 'docs/api',
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  treatWarningsAsErrors: true,
  packagesRequiringDocumentation: [
    'statespace',
    ...packagesIn('packages').map(({ name }) => `@statespace/${name}`),
  ],
  validation: { notDocumented: true, notExported: true, invalidLink: true },
};
