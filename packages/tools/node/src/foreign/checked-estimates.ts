import type { HeuristicProgram } from './heuristic-program.js';

/** The whole eight-puzzle takes a quarter of this. */
const MOST_CHARACTERS = 2 ** 24;

/**
 * Keeps the estimates that `check` asked for by the thousand, so that the searches with which `grade`
 * goes on need not ask again two at a time. The benchmark `python-grade-100` relies on it.
 */
export class CheckedEstimates {
  private readonly byJson = new Map<string, number>();
  private characters = 0;

  constructor(private readonly program: HeuristicProgram) {}

  /** Always asks, since `check` wants to know whether a second answer differs. */
  ask(states: readonly unknown[], problem: object): number[] {
    const texts = states.map((state) => this.program.jsonOf(state));
    const estimates = this.program.estimates(states, problem, texts);
    // Those of any other program hold for one instance only.
    if (!this.program.ignoresProblem) return estimates;
    texts.forEach((text, at) => {
      if (this.characters > MOST_CHARACTERS || this.byJson.has(text)) return;
      this.characters += text.length;
      this.byJson.set(text, estimates[at]);
    });
    return estimates;
  }

  get(json: string): number | undefined {
    return this.byJson.get(json);
  }
}
