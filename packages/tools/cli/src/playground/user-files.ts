// The user's files, bundled for the page. What the page makes of them is in its view/user-files.ts.
import { InputError } from '@statespace/core';
import type { BuildContext, BuildResult, Message } from 'esbuild';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { unwatchFile, watchFile } from 'node:fs';
import { basename } from 'node:path';
import { bundlerFor } from './bundler.js';

/** What the page opens on. A file goes by its name, without its folder. */
export interface Opening {
  readonly puzzle?: string;
  readonly engine?: string;
  readonly heuristic?: string;
  readonly instance?: string;
  readonly pick?: number;
  readonly options?: Record<string, string>;
}

/** Polling also sees a file that an editor replaces, or that is missing for a moment. */
const POLL_MS = 300;
/** The key of the instances' fault, which no file's name can equal. */
const INSTANCES = '';

/** Emits `change` whenever a save has changed what the page is to be given. */
export class BundledUserFiles extends EventEmitter {
  /** Present while the files are watched. */
  edition: string | undefined;
  private readonly sources: Record<string, { code: string; map: string }> = {};
  private readonly faults = new Map<string, string>();
  private readonly bundlers: BuildContext[] = [];
  private inputs: string[] = [];

  private constructor(
    private opening: Opening,
    private readonly isPublic: boolean,
  ) {
    super();
    // Each open tab listens.
    this.setMaxListeners(0);
  }

  /** If `isPublic`, the bundle is for a web site, so comments and folder names are left out. */
  static async open(
    paths: string[],
    opening: Opening,
    isPublic: boolean,
  ): Promise<BundledUserFiles> {
    if (new Set(paths.map((path) => basename(path))).size < paths.length) {
      throw new InputError('the page knows files by their names, and two are alike; rename one');
    }
    const userFiles = new BundledUserFiles(opening, isPublic);
    for (const path of paths) await userFiles.add(path);
    if (userFiles.fault === undefined) return userFiles;
    await userFiles.close();
    throw new InputError(userFiles.fault);
  }

  private get fault(): string | undefined {
    return [...this.faults.values()].at(0);
  }

  /** The text of user-files.js. */
  module(): string {
    const { opening, sources, fault, edition } = this;
    return `export default ${JSON.stringify({ ...opening, sources, fault, edition })};\n`;
  }

  /** Watches the code, and the `inputs` from which `reread` gets the instances and options. */
  async watch(inputs: string[], reread: () => Promise<Opening>): Promise<void> {
    if (this.bundlers.length + inputs.length > 0) this.edition = randomUUID();
    this.inputs = inputs;
    for (const path of inputs)
      watchFile(path, { interval: POLL_MS }, () => void this.takeInput(reread));
    await Promise.all(this.bundlers.map((bundler) => bundler.watch()));
  }

  async close(): Promise<void> {
    for (const path of this.inputs) unwatchFile(path);
    await Promise.all(this.bundlers.map((bundler) => bundler.dispose()));
  }

  private async add(path: string): Promise<void> {
    const name = basename(path);
    const bundler = await bundlerFor(path, this.isPublic, (result) => this.take(name, result));
    this.bundlers.push(bundler);
    // `take` has the errors.
    await bundler.rebuild().catch(() => {});
  }

  private take(name: string, { errors: [error], outputFiles = [] }: BuildResult): void {
    const before = this.module();
    if (error) this.faults.set(name, described(error, name));
    else {
      const [map, code] = ['.map', '.js'].map(
        (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
      );
      this.faults.delete(name);
      this.sources[name] = { code, map: this.isPublic ? withoutFolders(map) : map };
    }
    this.announceChange(before);
  }

  private async takeInput(reread: () => Promise<Opening>): Promise<void> {
    const before = this.module();
    try {
      this.opening = await reread();
      this.faults.delete(INSTANCES);
    } catch (error) {
      this.faults.set(INSTANCES, (error as Error).message);
    }
    this.announceChange(before);
  }

  private announceChange(before: string): void {
    if (this.edition === undefined || this.module() === before) return;
    this.edition = randomUUID();
    this.emit('change');
  }
}

function withoutFolders(sourceMap: string): string {
  const map = JSON.parse(sourceMap) as { sources: string[] };
  return JSON.stringify({ ...map, sources: map.sources.map((path) => basename(path)) });
}

const described = ({ location, text }: Message, name: string): string =>
  `${location ? `${location.file}:${location.line}` : name}: ${text}`;
