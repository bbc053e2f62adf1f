import { licenses } from './licenses.js';
import { lists } from './lists.js';

const { ofPage, ofWorker } = licenses();

export default {
  plugins: [lists(), ofPage],
  worker: { plugins: () => [lists(), ofWorker] },
  // Relative addresses let the page be served from any folder of any site.
  base: './',
  build: {
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};
