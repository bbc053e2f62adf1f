// The module hooks as `module.register` takes them, on a thread of their own.
import type { InitializeHook } from 'node:module';
import type { MessagePort } from 'node:worker_threads';
import { transform } from 'esbuild';
import { moduleHooks } from './hooks.js';

let port: MessagePort;

export const initialize: InitializeHook<MessagePort> = (given) => void (port = given);
export const { resolve, load } = moduleHooks(transform, (file) => port.postMessage(file));
