// The module hooks as `module.register` takes them, on a thread of their own.
import type { InitializeHook } from 'node:module';
import type { MessagePort } from 'node:worker_threads';
import { decodeFile } from '../decode-file.js';
import { esbuild } from './compile.js';
import { moduleHooks } from './hooks.js';

let port: MessagePort;

export const initialize: InitializeHook<MessagePort> = (given) => void (port = given);
export const { resolve, load } = moduleHooks({
  decode: decodeFile,
  transform: esbuild().transform,
  onLoad: (file) => port.postMessage(file),
});
