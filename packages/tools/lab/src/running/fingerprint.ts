// Which version of the user's code an experiment measures. It goes by what a process really loads.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '@statespace/core';
import { tryingTo } from '@statespace/node/tools';
import { commandIn, fileIn, type Setup } from '@statespace/solver';
import { hashOf } from '../results/hash.js';
import type { Measurement } from '../results/run.js';
import { ContestantProcess, type Supervision } from './contestant-process.js';
import { recordedName } from './other-files.js';

/** A file as the user named it, and a setup that must load with it. */
export interface Trial {
  readonly file: string;
  readonly setup?: Setup;
}

export interface Fingerprints {
  /** For each file as the user named it, a hash of it and of the local files that it imports. */
  readonly hashes: Record<string, string>;
  /** By path: the hash of each file that went into those of a setup. A run reports any that differs. */
  coveredIn(setup: Setup): Record<string, string>;
  /** One of a run's other files that is no longer as it was, if there is any. */
  editedAmong(otherFiles: Measurement['otherFiles']): string | undefined;
  /** Throws if a covered file has changed since the experiment began. */
  confirm(): void;
  /** The same for the other files that a run has loaded. */
  confirmOthers(otherFiles: Measurement['otherFiles']): void;
}

const hashOfFile = (path: string) => (existsSync(path) ? hashOf(readFileSync(path)) : 'absent');

export async function fingerprintsOf(
  trials: readonly Trial[],
  supervision: Supervision,
): Promise<Fingerprints> {
  const sources = new Map<string, string[]>();
  for (const trial of trials) sources.set(trial.file, await sourcesOf(trial, supervision));
  const hashNow = (path: string) => tryingTo(`read ${path}`, () => hashOfFile(path));
  const atStart = new Map([...sources.values()].flat().map((path) => [path, hashNow(path)]));
  const hashes = Object.fromEntries(
    [...sources].map(([file, paths]) => {
      const [own, ...imported] = paths.map((path) => atStart.get(path));
      return [file, hashOf([own, ...imported.sort()].join())];
    }),
  );
  const isEdited = (file: string) =>
    sources.get(file)!.some((path) => hashNow(path) !== atStart.get(path));
  const others = new Map([...atStart].map(([path, hash]) => [recordedName(path), hash]));
  const editedAmong: Fingerprints['editedAmong'] = (files = {}) =>
    Object.keys(files).find((file) => {
      if (!others.has(file)) others.set(file, hashOfFile(file));
      return others.get(file) !== files[file];
    });
  const refuseEdit = (edited: string | undefined) => {
    if (edited === undefined) return;
    throw new InputError(
      `${edited}, or a file that it imports, changed during the experiment; undo the change to resume`,
    );
  };
  return {
    hashes,
    coveredIn: ({ puzzle, engine = '', heuristic = '' }) =>
      Object.fromEntries(
        [puzzle, fileIn(engine), fileIn(heuristic)]
          .flatMap((file) => sources.get(file!) ?? [])
          .map((path) => [path, atStart.get(path)!]),
      ),
    editedAmong,
    confirm: () => refuseEdit(Object.keys(hashes).find(isEdited)),
    confirmOthers: (files) => refuseEdit(editedAmong(files)),
  };
}

/**
 * The file itself, then all that it brings in. It is loaded alone in another process, since a file
 * that hangs or crashes as it loads must only fail its own runs. One that is refused throws here.
 */
async function sourcesOf({ file, setup }: Trial, supervision: Supervision): Promise<string[]> {
  const found = new Set([tryingTo(`read ${file}`, () => realpathSync.native(file))]);
  const process = new ContestantProcess(supervision);
  try {
    const command = commandIn(setup?.heuristic ?? '');
    const death = await process.ask({ type: 'import', file, command }, (reply) => {
      if (reply.type === 'imported') for (const path of reply.paths) found.add(path);
    });
    const instances = { texts: [], places: [] };
    if (setup && !death) await process.ask({ type: 'load', setup, instances, covered: {} });
  } finally {
    await process.end();
  }
  // The first release's hashes leave a tsconfig out, and must still match. Each run records it.
  return [...found].filter((path) => !/^tsconfig.*\.json$/.test(basename(path)));
}
