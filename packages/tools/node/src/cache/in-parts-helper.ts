import { parentPort } from 'node:worker_threads';
import { takeParts, type PartsJob } from './in-parts.js';

parentPort!.on('message', async (job: PartsJob<unknown>) => {
  takeParts(job, (await import(job.module)).default);
});
