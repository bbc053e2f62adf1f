import { defineConfig } from 'vitest/config';
import { lists } from './packages/tools/playground/lists.js';

const FOLDERS = '{packages/*,packages/*/*,examples,benchmarks,scripts}/test/**';
const ALL = `${FOLDERS}/*.test.{ts,js}`;
const SLOW = `${FOLDERS}/*.slow.test.{ts,js}`;

export default defineConfig({
  plugins: [lists()],
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: [ALL], exclude: [SLOW] } },
      { extends: true, test: { name: 'slow', include: [SLOW] } },
    ],
    globalSetup: ['packages/test-support/private-cache.ts', 'packages/test-support/find-python.ts'],
    setupFiles: process.env.NODE_V8_COVERAGE ? ['packages/test-support/save-coverage.ts'] : [],
    // Tests run the built code as Node loads it. Through Vite, calls between modules are far slower.
    server: { deps: { external: [/\/packages\/.+\/dist\//] } },
    // Most tests wait on a child process, so the default of one worker fewer than the cores idles.
    maxWorkers: '100%',
    // These only catch a hang: speed is measured in benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
