import { lists } from './lists.js';

export default {
  plugins: [lists()],
  worker: { plugins: () => [lists()] },
  // Relative addresses let the page be served from any folder of any site.
  base: './',
  build: {
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};
