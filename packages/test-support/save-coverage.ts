import { takeCoverage } from 'node:v8';
import { afterAll } from 'vitest';

// Vitest kills its workers, so they never reach the exit at which Node would save what they ran.
afterAll(() => takeCoverage());
