// Makes this thread load users' files our way, whether they are imported or required.
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { MessageChannel } from 'node:worker_threads';
import { plainUtf8 } from '../decode-file.js';
import { isCommonJs } from './common-js.js';
import { hearOfLoadsOn, loadedFile, recordLoaded } from './loaded-files.js';
import { bundledCopyOf, isLibrary, namesStatespace, OUR_MANIFEST } from './own-files.js';

/** From this version of Node on, `register` is deprecated. Node 20 has nothing else. */
const REGISTER_DEPRECATED = 26;

export async function installHooks(): Promise<void> {
  process.setSourceMapsEnabled(true);
  if (parseInt(process.versions.node) >= REGISTER_DEPRECATED) {
    const [{ moduleHooks }, { esbuild }, { decodeText }] = await Promise.all([
      import('./hooks.js'),
      import('./compile.js'),
      import('@statespace/text/decode'),
    ]);
    const decode = (bytes: Uint8Array) => plainUtf8(bytes) ?? decodeText(bytes);
    // The types are those of Node 20.
    const { registerHooks } = Module as unknown as { registerHooks(hooks: object): void };
    registerHooks(
      moduleHooks({ decode, transform: esbuild().transformSync, onLoad: recordLoaded }),
    );
  } else {
    const { port1, port2 } = new MessageChannel();
    const hooks = new URL('hooks-thread.js', import.meta.url);
    Module.register(hooks, { data: port2, transferList: [port2] });
    hearOfLoadsOn(port1);
  }
  hookRequire();
}

interface Compilable {
  _compile(source: string, path: string, format: 'commonjs'): void;
}

interface CommonJs {
  _resolveFilename(name: string, ...rest: unknown[]): string;
  _extensions: Record<string, (module: Compilable, path: string) => void>;
  prototype: { load(path: string, ...rest: unknown[]): void };
}

/** Before Node 22, these are the only hooks that `require` has. */
function hookRequire(): void {
  const commonJs = Module as unknown as CommonJs;
  const resolveAsUsual = commonJs._resolveFilename.bind(Module);
  const filename = createRequire(OUR_MANIFEST).resolve('./package.json');
  const here = Object.assign(new Module(''), { filename });
  commonJs._resolveFilename = (name, from, ...rest) => {
    if (!namesStatespace(name)) return resolveAsUsual(name, from, ...rest);
    const bundled = bundledCopyOf(name);
    return bundled ? fileURLToPath(bundled) : resolveAsUsual(name, here, ...rest);
  };

  // A user's CommonJS file runs as what it is, even below a package.json with "type": "module".
  const runAsUsual = commonJs._extensions['.js'];
  commonJs._extensions['.js'] = (module, path) => {
    const source = /\.js$/i.test(path) && !isLibrary(path) && readFileSync(path, 'utf8');
    if (source && isCommonJs(source)) module._compile(source, path, 'commonjs');
    else runAsUsual(module, path);
  };

  const loadAsUsual = commonJs.prototype.load;
  commonJs.prototype.load = function (path, ...rest) {
    if (!isLibrary(path)) recordLoaded(loadedFile(path, readFileSync(path)));
    return loadAsUsual.call(this, path, ...rest);
  };
}
