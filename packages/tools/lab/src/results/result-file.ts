import * as fs from 'node:fs';
import { InputError } from '@statespace/core';
import { tryingTo } from '@statespace/node/tools';
import { encodingOf, type Encoding } from './encoding.js';
import { anotherWriter, lock } from './lock.js';
import { parseRuns } from './parse-runs.js';
import type { RunRecord } from './run.js';

/** A result file that one experiment holds. It is left as it was until `accept` is called. */
export class ResultFile {
  /** The runs that it held when it was opened. */
  readonly earlier: readonly RunRecord[];
  private readonly descriptor: number;
  private readonly encoding: Encoding;
  private readonly release: () => void;
  /** Its own name, behind any symbolic links. */
  private readonly path: string;
  private readonly intact: number;
  private readonly endsInMidLine: boolean;
  private size: number;
  private isWanted: boolean;

  /** Opens or creates the file. One that holds anything but runs is refused. */
  static open = (name: string): ResultFile => tryingTo(`write ${name}`, () => new ResultFile(name));

  private constructor(readonly name: string) {
    const found = fs.statSync(name, { throwIfNoEntry: false });
    if (found?.isFile() === false) {
      throw new InputError(`cannot keep runs in ${name}: it is not an ordinary file`);
    }
    this.isWanted = found !== undefined;
    // The file must exist before its real path can be found, even behind a symbolic link.
    fs.appendFileSync(name, '');
    this.path = fs.realpathSync.native(name);
    this.release = lock(this.path, name);
    try {
      const bytes = fs.readFileSync(this.path);
      ({ runs: this.earlier, intact: this.intact } = parseRuns(bytes, name));
      this.size = bytes.length;
      this.encoding = encodingOf(bytes.subarray(0, this.intact));
      const endsWith = (end: Buffer) =>
        bytes.subarray(0, this.intact).subarray(-end.length).equals(end);
      this.endsInMidLine =
        this.earlier.length > 0 && !['\n', '\r'].map(this.encoding.encode).some(endsWith);
      this.descriptor = fs.openSync(this.path, 'a');
    } catch (error) {
      this.release();
      throw error;
    }
  }

  /** Its runs belong to the experiment at hand, so a torn last line can go. */
  accept(): void {
    this.isWanted = true;
    this.writing(() => {
      if (this.intact < this.size) fs.truncateSync(this.path, (this.size = this.intact));
    });
    if (this.endsInMidLine) this.write('\n');
  }

  append(run: RunRecord): void {
    this.write(`${JSON.stringify(run)}\n`);
  }

  close(): void {
    const isEmpty = fs.fstatSync(this.descriptor).size === 0;
    fs.closeSync(this.descriptor);
    if (isEmpty && !this.isWanted) fs.rmSync(this.path, { force: true });
    this.release();
  }

  private write(text: string): void {
    const bytes = this.encoding.encode(text);
    this.writing(() => fs.appendFileSync(this.descriptor, bytes));
    this.size += bytes.length;
  }

  /** The lock goes by the file's name, so it cannot see a writer that came by a hard link. */
  private writing(write: () => void): void {
    if (fs.fstatSync(this.descriptor).size !== this.size) throw anotherWriter(this.name);
    tryingTo(`write ${this.name}`, write);
  }
}
