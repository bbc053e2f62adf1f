import { aStar, type SearchProblem } from '@statespace/core';
import type { HeuristicProgram } from './heuristic-program.js';
import { problemJson } from './json.js';

/** How much of states' JSON to keep. The whole eight-puzzle takes a quarter of this. */
const MOST_CHARACTERS = 2 ** 24;
const BATCH = 1024;

/**
 * Lets A* ask a program about states by the thousand, where it would ask two at a time. The estimates
 * that `check` got serve as guesses in a trial search, which shows what the real one will ask. A guess
 * is never taken for an answer, since it may be another instance's. `python-grade-100` relies on this.
 */
export class Rehearsal {
  /** By the state's JSON, as the answers are. */
  private readonly guesses = new Map<string, number>();
  private characters = 0;
  private latest: { readonly problem: string; readonly answers: Map<string, number> } | undefined;

  constructor(private readonly program: HeuristicProgram) {}

  /** Asks the program, and keeps its estimates as guesses. */
  ask(states: readonly unknown[], problem: object): number[] {
    const texts = states.map((state) => this.program.jsonOf(state));
    const estimates = this.program.estimates(states, problem, texts);
    texts.forEach((text, at) => {
      if (this.characters > MOST_CHARACTERS || this.guesses.has(text)) return;
      this.characters += text.length;
      this.guesses.set(text, estimates[at]);
    });
    return estimates;
  }

  /** Runs the trial search, until a guess is missing or proves wrong. */
  run(problem: SearchProblem<unknown, unknown>): void {
    const { program, guesses } = this;
    const answers = new Map<string, number>();
    const signal = { aborted: false };
    const states: unknown[] = [];
    const texts: string[] = [];
    const askForAll = () => {
      const estimates = program.estimates(states, problem, texts, 0);
      estimates.forEach((h, at) => answers.set(texts[at], h));
      signal.aborted ||= texts.some((text, at) => estimates[at] !== guesses.get(text));
      states.length = texts.length = 0;
    };
    const guess = (state: unknown) => {
      const text = program.jsonOf(state);
      signal.aborted ||= !guesses.has(text);
      if (signal.aborted) return Infinity;
      states.push(state);
      if (texts.push(text) === BATCH) askForAll();
      return guesses.get(text)!;
    };
    aStar(problem, { heuristic: guess, signal });
    askForAll();
    this.latest = { problem: problemJson(problem), answers };
  }

  /** What the program has answered for this problem, if it is the one last rehearsed. */
  answersFor(problem: object): ReadonlyMap<string, number> | undefined {
    const { latest } = this;
    return latest && latest.problem === problemJson(problem) ? latest.answers : undefined;
  }
}
