// From a setup's puzzle and text to the one problem that is to be searched.
import { InputError, type Engine, type OptionWording, type PuzzleOptions } from '@statespace/core';
import { takes, wantedBy, withAdvice } from '@statespace/core/internal';
import { fileIn, puzzleInFile } from '@statespace/solver';
import type { AnyProblem, Files, LoadedPuzzle } from '@statespace/solver';
import { count, counted } from '@statespace/text';
import { asControl, labelOf } from '../view/controls.js';
import type { Description } from '../view/engine-notes.js';
import { optionsOf, optionsOffered, PUZZLES } from '../view/puzzles.js';
import { EDITED, OWN, type RunSetup } from '../view/setup.js';
import { examplesOf, unlessFaulty } from './examples.js';
import type { Contents } from './messages.js';

const MOST_INSTANCES = 1000;

export class Reading {
  readonly loaded: LoadedPuzzle;
  readonly options: PuzzleOptions;
  readonly wording: OptionWording;
  /** Filled in further as the text is read. */
  readonly contents: Contents;

  constructor(
    readonly setup: RunSetup,
    readonly files: Files,
  ) {
    const { definition, kind } = PUZZLES[setup.puzzle];
    const { puzzleFile = '' } = setup;
    if (!definition && !files[puzzleFile]) {
      throw new InputError(
        'this link is for a puzzle in a file, and this page has none; run statespace playground FILE',
      );
    }
    this.loaded = definition
      ? { puzzle: definition, isUsers: false }
      : puzzleInFile(files[puzzleFile], puzzleFile);
    const { puzzle, only } = this.loaded;
    const options = optionsOffered(setup.puzzle, puzzle);
    this.options = optionsOf(setup, puzzle);
    this.wording = asControl(setup.puzzle, options, kind !== 'typed');
    const engineFile = setup.engine === OWN ? EDITED : fileIn(setup.engine);
    this.contents = {
      engine: (files[engineFile ?? '']?.default as Engine | undefined)?.description,
      heuristics: Object.keys(puzzle.heuristics ?? {}),
      options,
      takesInstance: !only,
      instances: [],
      remarks: [],
      examples:
        kind === 'typed' && !only ? examplesOf(puzzle, this.options, PUZZLES[setup.puzzle]) : {},
    };
  }

  problem(): AnyProblem {
    const { instances, remarks, examples } = this.contents;
    const { instance, pick = 1 } = this.setup;
    const text = instance.trim() ? instance : (examples.standIn ?? '');
    // A board on one line needs no summary of how it was read: it is drawn beside its text.
    const isPlayed = ['sliding', 'magic'].includes(PUZZLES[this.setup.puzzle].kind);
    const read = this.loaded.puzzle.parse(
      text,
      this.options,
      ({ text, line, advice, isSummary }) => {
        if (isSummary && isPlayed && !instance.trim().includes('\n')) return;
        remarks.push((line ? `Line ${line}: ` : '') + withAdvice(text, advice, this.wording));
      },
    );
    let picked: AnyProblem | undefined;
    for (const { name, problem } of read) {
      if (instances.push(name ?? String(instances.length + 1)) === pick) picked = problem;
      if (instances.length <= MOST_INSTANCES) continue;
      throw new InputError(`the page takes up to ${count(MOST_INSTANCES)} instances; keep fewer`);
    }
    if (picked) return picked;
    if (instances.length === 0) throw new InputError('there is no instance; type one here');
    throw new InputError(
      `there is no number ${pick} among ${counted(instances.length, 'instance')}`,
    );
  }

  /** The option to blame for an error that names none: the one without which the text is read. */
  culprit(): string | undefined {
    return Object.keys(this.contents.options).find((name) => {
      const { [name]: value, ...others } = this.options;
      const read = () => [...this.loaded.puzzle.parse(this.setup.instance, others)];
      return value !== undefined && unlessFaulty(read)?.length;
    });
  }
}

/** Names the page's field, where the solver would advise the command line's `beam:2`. */
export function refuseBadParameter(engine: Description | undefined, typed: string | undefined) {
  const parameter = engine?.parameter;
  if (typeof parameter?.default !== 'number' || takes(parameter, Number(typed))) return;
  throw new InputError(
    `“${labelOf(parameter.option)}” must be ${wantedBy(parameter)}, not “${typed}”`,
  );
}
