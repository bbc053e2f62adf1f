import { parentPort } from 'node:worker_threads';
import { takeParts, type Job } from './in-parts.js';

parentPort!.on('message', async (job: Job<unknown>) => {
  takeParts(job, (await import(job.module)).default);
});
